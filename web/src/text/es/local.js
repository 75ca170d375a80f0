export const local = {
  "cover.title": "Pasa el dispositivo a {name}",
  "cover.setting": "Es hora de crear el código, así que no mires, {other}.",
  "cover.guessing": "El código ya está tras el escudo.",
  "cover.clues":
    "Faltan las pistas de la fila {row}. Se verá el código, así que no mires, {other}.",
  "cover.take": "Soy {name}",
  "cover.auto": "Usar pistas automáticas",

  "local.title.solo": "Un jugador",
  "local.title.classic": "Dos jugadores",
  "local.panel": "En este dispositivo",
  "local.rules": "Cambiar reglas",
  "local.players": "Nombres y pistas",
  "local.name": "Nombre",
  "local.done": "Listo",
  "local.start.solo": "Empezar partida",
  "local.start.classic": "Empezar serie",
  "local.restart.solo": "Nueva partida",
  "local.restart.solo.title": "¿Abandonar esta partida?",
  "local.restart.solo.text": "Se borran sus filas y la máquina elige otro código.",
  "local.restart.classic": "Nueva serie",
  "local.restart.classic.title": "¿Terminar esta serie?",
  "local.restart.classic.text": "Se vacía el tablero y el marcador vuelve a 0 : 0.",
  "local.noStorage": "Este navegador no guarda nada: si recargas, perderás la partida.",
  "local.setAside.damaged": "Se apartó una partida guardada dañada. Tus récords están a salvo.",
  "local.setAside.newer":
    "Se apartó una partida de un Pegbreak más reciente. Tus récords están a salvo.",
};
