export const games = {
  "games.title": "Tus partidas",
  "games.offline": "Tus partidas, en la última conexión",
  "games.all": "Ver las {count}",
  "games.cut":
    "Tienes más partidas abiertas de las que caben. Termina o deja alguna para ver el resto.",
  "games.fewer": "Ver menos",
  "games.party": "Fiesta {id}",
  "games.challenge": "Reto {id}",
  "games.part.host": "Organizas tú",
  "games.part.challenge": "Reto",
  "games.players": { one: "{count} participante", other: "{count} participantes" },
  "games.state.yours": "Te toca",
  "games.state.theirs": "Le toca",
  "games.state.waiting": "Sin empezar",
  "games.state.open": "En curso",
  "games.state.unseen": "Ver resultado",
  "games.state.rematch": "¿Otra?",
  "games.state.over": "Terminada",

  "meanwhile.text": "Mientras no estabas: {news}.",
  "meanwhile.joined": "{name} se unió",
  "meanwhile.left": "Quedó un puesto libre",
  "meanwhile.code": "{name} creó un código",
  "meanwhile.rows": { one: "{name} jugó {count} fila", other: "{name} jugó {count} filas" },

  "nextUp.text": "También te toca: {name}",
  "nextUp.several": "También te toca: {name} y {count} más",
  "nextUp.action": "Ir allí",

  "pairing.looking": "Buscando rival",
  "pairing.about":
    "Un duelo con la próxima persona que lo pida. Cada cual oculta un código y tiene cinco minutos para descifrar el otro.",
  "pairing.nobody":
    "Nadie más está buscando ahora. Puedes seguir esperando o jugar con la máquina.",
  "pairing.meanwhile": "Jugar mientras tanto",
  "pairing.computer": "Jugar con la máquina",
  "pairing.stop": "Dejar de buscar",
  "pairing.found": "{name} ha llegado para jugar",
  "pairing.found.text":
    "Tienes menos de un minuto para crear tu código. La partida de este dispositivo queda guardada.",
  "pairing.go": "Ir al duelo",
  "pairing.decline": "Salir del duelo",
  "pairing.noCode": "{name} no ha creado su código.",
  "pairing.missed": "Alguien llegó y te esperó en vano.",
  "pairing.left": "Tu rival se ha ido.",
  "pairing.over": "¿Otro rival?",
  "pairing.again": "Buscar otro",
};
