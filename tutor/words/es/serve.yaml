help:
  serve: "Abre el tutor en un navegador, para ti o para un grupo.\n\nUsa HTTP sin cifrar: da clase solo en una red de confianza."
  class: Deja que un grupo entre desde la red local, cada quien con su propio perfil.
  host: Escucha solo en esta dirección. Si no, en esta computadora o, con --class, en todas sus redes.
  port: El puerto. Si no, el primero libre desde el 8000; 0 toma cualquiera.
  no-browser: No abre el navegador.
  seats: Cuántos alumnos caben a la vez. Si no, 40.
  idle: Cierra una sesión tras este tiempo sin usarse. Si no, 30.
  pin: "Le da un NIP nuevo a un alumno del grupo.\n\nEjemplo: conquian pin Ana"
open: "/ Abre en un navegador:"
code: "Código de la clase: <code>"
poster: "Para mostrar en un proyector: <url>"
forgotten: "Si alguien olvida su NIP, escribe en otra ventana: conquian pin NOMBRE"
other-addresses: "Si tus alumnos no llegan a la dirección de abajo, prueba: <urls>"
plain-http: Esto es HTTP sin cifrar. Úsalo solo en una red de confianza.
how-to-stop: Deja abierta esta ventana. Ctrl+C detiene el tutor.
stopped: Se detuvo. Todo quedó guardado.
no-course: "Una clase anterior tuvo un paquete que esta vez no indicaste. Para usarlo de nuevo, presiona Ctrl+C y agrega: <options>"
not-one-learner: En una clase, cada quien da su propio nombre. Quita `--learner` o `--class`.
no-network: Esta computadora no está en ninguna red. Conéctala al wifi del salón e inténtalo de nuevo.
skipped: "Queda fuera de la clase: <fault>"
not-saved: No se pudo guardar por ahora. Inténtalo de nuevo y, si sigue igual, avísale a tu docente. Lo anterior no se perdió.
no-games: Todavía no tienes partidas guardadas.
downloaded: Se envió a las descargas de tu navegador como <name>
pin:
  new: "Su página se lo va a pedir ahora. El NIP nuevo de <name> es <pin>"
  unnamed: <name> no tiene un nombre con el cual entrar a una clase. Primero ponle uno en los Ajustes del tutor, en Quién aprende.
poster-page:
  address: Escanea la imagen, o escribe esto en un navegador
  picture: Código QR de la dirección
join:
  code: Código de la clase
  name: Tu nombre
  next: Siguiente
  hello: Hola, <name>
  new: Es tu primera vez. Elige un NIP de <digits> dígitos y recuérdalo para la próxima.
  back: Escribe tu NIP. Si lo olvidaste, tu docente puede darte uno nuevo.
  enter: Entrar
  been-before: "Ya había entrado: corregir el nombre"
  not-me: "Es otra persona: usar otro nombre"
  plain-http: Esta página no está cifrada. No uses un NIP que uses para otra cosa.
refused:
  address: Esta dirección no es la del tutor. Usa la dirección completa que muestra `conquian serve`.
  code: Ese no es el código de la clase. Revísalo con tu docente.
  no-name: Escribe tu nombre, con letras o números.
  long-name: Un nombre puede tener hasta <most> letras. Usa tu nombre y un apellido.
  not-a-pin: Un NIP tiene <digits> dígitos.
  pin: Ese no es el NIP de este nombre.
  no-pin: Ese nombre ya existe y aún no tiene NIP. Si es tuyo, pídele uno a tu docente. Si no, agrega tu apellido.
  gone: Ese nombre ya no está en la clase. Vuelve a entrar.
  wait: "Demasiados intentos fallidos. Espera <seconds> <seconds: segundo|segundos> y vuelve a intentarlo."
  too-many: Ya no caben más nombres nuevos en la clase. Avísale a tu docente.
page:
  quit: Cerraste el tutor. Tu avance está guardado.
  idle: "El tutor se cerró tras <minutes> <minutes: minuto|minutos> sin usarse. Tu avance está guardado."
  full: "La clase está llena: tiene lugar para <seats>. Inténtalo cuando alguien salga, o avísale a tu docente."
  failed: El tutor no pudo abrir, o se detuvo. Tu avance está guardado. Si vuelve a pasar, avísale a quien lo maneja; la causa está en su errors.log.
  busy: Tu perfil está abierto en la computadora donde corre el tutor. Ciérralo ahí e inténtalo de nuevo.
  signed-out: Saliste de la clase.
  stopped: Detuvieron el tutor. Tu avance está guardado.
  class-over: Terminó la clase. Tu avance está guardado, y ya puedes cerrar esta página.
  too-large: Un archivo puede pesar hasta <most> MB.
  again: Continuar
  leave: Cerrar sesión
