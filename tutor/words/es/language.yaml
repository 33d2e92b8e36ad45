name: Español
complete: yes
own-words: el la los las un una es está tu tus y con en que qué cuál para por se puedes toma baja paga pasa carta corrida tercia
