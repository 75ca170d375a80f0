export const replay = {
  "replay.solved": { one: "Descifrado en {count} fila", other: "Descifrado en {count} filas" },
  "replay.unsolved": {
    one: "Sin descifrar tras {count} fila",
    other: "Sin descifrar tras {count} filas",
  },
  "replay.unplayed": "No se jugó ninguna fila",
  "replay.back": "Volver",
  "replay.unseen": "Este dispositivo nunca vio el código.",
  "replay.showCode": "Mostrar el código",
  "replay.first": "Al principio",
  "replay.previous": "Fila anterior",
  "replay.next": "Fila siguiente",
  "replay.last": "Al final",
  "replay.start": "Inicio",
  "replay.empty": "El tablero está vacío.",
  "replay.row": "{row} de {count}",
  "replay.try": "Prueba este código",

  "replay.flawed": "No se puede mostrar esta repetición",
  "replay.flaw.malformed":
    "El enlace no tiene la forma de una repetición: un tamaño como 6x12 y luego filas de cifras separadas por guiones.",
  "replay.flaw.no_code": "El enlace se corta antes del final del código. Pídelo de nuevo.",
  "replay.flaw.unknown_option":
    "El enlace tiene una opción desconocida, «{letter}». Las opciones son n, g, v, p y h.",
  "replay.flaw.impossible_size":
    "Ninguna partida tiene este tamaño. Hay de 3 a 6 fichas, de 2 a 9 colores y de 4 a 12 filas, y un código sin repetir necesita un color por ficha.",
  "replay.flaw.code_color": "El código tiene un color que no existe en esta partida.",
  "replay.flaw.code_repeats": "El código repite un color, aunque el enlace dice «sin repetir».",
  "replay.flaw.cut_short": "El enlace se corta en la fila {row}. Pídelo de nuevo.",
  "replay.flaw.wrong_length": "La fila {row} no tiene tantas fichas como el código.",
  "replay.flaw.unknown_color": "La fila {row} tiene un color que no existe en esta partida.",
  "replay.flaw.after_solution": "La fila {row} viene después de descifrar el código.",
  "replay.flaw.too_many_rows": "El enlace tiene demasiadas filas: el tablero no tiene fila {row}.",

  "trial.title": "Prueba este código",
  "trial.about":
    "El mismo código que en la repetición. No cuenta para los récords ni entra en tu historial.",
  "trial.compare": "La repetición: {outcome}",
  "trial.replay": "Volver",
  "trial.back": "Volver a la repetición",
  "trial.again": "Empezar de nuevo",
  "trial.again.title": "¿Empezar de nuevo?",
  "trial.again.text": "Se borran tus filas. El código sigue siendo el mismo.",
};
