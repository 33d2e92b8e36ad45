help:
  serve: "Abre el tutor en un navegador, para ti o para un grupo."
  class: Deja que un grupo entre desde la red local, cada quien con su propio perfil.
  host: Escucha solo en esta dirección. Si no, en esta computadora o, con --class, en todas sus redes.
  port: El puerto. Si no, el primero libre desde el 8000; 0 toma cualquiera.
  http: No cifra, para aparatos que rechazan el certificado. Otras personas en la red podrán leer nombres, NIP y respuestas, o hacerse pasar por alguien.
  cert: El certificado propio de la escuela, en PEM, en vez del de esta computadora.
  key: La llave de ese certificado, en PEM, si viene en otro archivo.
  public-url: La dirección https de un proxy o túnel que lleva aquí. Con ella empiezan los enlaces de los invitados, y por ahí no abre nada más.
  no-browser: No abre el navegador.
  seats: Cuántos alumnos, o invitados, caben a la vez. Si no, 40.
  idle: Cierra una sesión tras este tiempo sin usarse. Si no, 30.
  pin: "Le da un NIP nuevo a un alumno del grupo.\n\nEjemplo: conquian pin Ana"
open: "/ Abre en un navegador:"
code: "Código de la clase: <code>"
teacher: "Tu página de docente, solo para ti: <url>"
plain-http: "Nada va cifrado: otras personas en esta red pueden leer nombres, NIP y respuestas, o hacerse pasar por alguien."
not-started: La clase no empezó, y no se cambió nada.
one-way: "`--key` necesita `--cert`, y `--http` no lleva ninguno."
public:
  announced: Los enlaces de los invitados empiezan con <url>, cuyo proxy debe llevar a <own>
  not-an-address: "`--public-url` lleva una dirección como https://cartas.example.org, para que los enlaces viajen cifrados."
  no-class: "`--public-url` es para invitados, y en una clase no hay. Quita una de las dos opciones."
  not-plain: Con `--public-url` cifra el proxy. Quita `--host` y `--cert`; o, si el proxy está en otra máquina, agrega `--http`.
how-to-stop: Deja abierta esta ventana. Ctrl+C detiene el tutor.
stopped: Se detuvo. Todo quedó guardado.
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
  address: Escanea el código QR, o escribe esto en un navegador
  picture: Código QR de la dirección
join:
  code: Código de la clase
  name: Tu nombre
  next: Siguiente
  first-time: Es mi primera vez
  returning: Ya había entrado
  not-me: Cambiar el nombre
  hello: Hola, <name>
  new: Es tu primera vez. Elige un NIP de <digits> dígitos y recuérdalo para la próxima.
  back: Escribe tu NIP. Si lo olvidaste, tu docente puede darte uno nuevo.
  enter: Entrar
  plain-http: Esta página no está cifrada. No uses un NIP que uses para otra cosa.
onward:
  why: "Al presionar Siguiente, tu navegador dará un aviso, porque no conoce la computadora del tutor. Tus datos sí van cifrados. En el aviso, presiona esto:"
  picture: El aviso del navegador, y qué presionar
  only-here: Hazlo solo con la dirección que te dieron para el conquián.
  chrome:
    title: La conexión no es privada
    steps: |-
      Configuración avanzada
      Continuar a <host> (no seguro)
  safari:
    title: Esta conexión no es privada
    steps: |-
      Mostrar detalles
      visitar este sitio web
      Visitar sitio web
  firefox:
    title: "Advertencia: Riesgo potencial de seguridad a continuación"
    steps: |-
      Avanzado…
      Aceptar el riesgo y continuar
refused:
  address: Esta dirección no es la del tutor. Usa la dirección completa que muestra `conquian serve`.
  code: Ese no es el código de la clase. Revísalo con tu docente.
  no-name: Escribe tu nombre, con letras o números.
  long-name: Un nombre puede tener hasta <most> letras. Usa tu nombre y un apellido.
  not-a-pin: Un NIP tiene <digits> dígitos.
  pin: Ese no es el NIP de este nombre.
  no-pin: Ese nombre aún no tiene NIP. Pídele uno a tu docente.
  taken: Alguien de la clase ya se llama así. Si es tu primera vez, agrega tu apellido. Si eres tú, elige «Ya había entrado».
  unknown: Nadie en la clase se llama así. Escríbelo igual que antes, o pregúntale a tu docente.
  locked: La clase está cerrada a nombres nuevos. Avísale a tu docente.
  wait: "Demasiados intentos fallidos. Espera <seconds> <seconds: segundo|segundos> y vuelve a intentarlo."
  too-many: Ya no caben más nombres nuevos en la clase. Avísale a tu docente.
  too-fast: Un enlace puede hacer <most> solicitudes por minuto. Espera un minuto.
  many-pages: Tienes el tutor abierto en <most> páginas. Cierra una.
page:
  quit: Cerraste el tutor. Tu avance está guardado.
  idle: "El tutor se cerró tras <minutes> <minutes: minuto|minutos> sin usarse. Tu avance está guardado."
  full: "La clase está llena: tiene lugar para <seats>. Inténtalo cuando alguien salga, o avísale a tu docente."
  failed: El tutor no pudo abrir, o se detuvo. Tu avance está guardado. Si vuelve a pasar, avísale a quien lo maneja; la causa está en su errors.log.
  busy: Tu perfil está abierto en la computadora donde corre el tutor. Ciérralo ahí e inténtalo de nuevo.
  changed: Tu docente hizo un cambio en la clase.
  signed-out: Tu sesión se cerró.
  stopped: Detuvieron el tutor. Tu avance está guardado.
  learner:
    stopped: Terminó la clase. Tu avance está guardado, y ya puedes cerrar esta página.
  guest:
    signed-out: Este enlace no sirve. Quizá lo cancelaron, o se cerró la mesa. Pregúntale a quien te invitó.
    stopped: Quien te invitó cerró el tutor. La partida está guardada, y seguirá aquí cuando lo vuelva a abrir.
    full: Caben <seats> invitados a la vez, y ya no hay lugar. Inténtalo en unos minutos.
    idle: Tu lugar te espera.
    failed: Algo falló. La partida está guardada.
  teacher:
    stopped: Terminó la clase, y todo quedó guardado. Ya puedes cerrar esta página y la terminal.
  too-large: Un archivo puede pesar hasta <most> MB.
  again: Continuar
  leave: Cerrar sesión
