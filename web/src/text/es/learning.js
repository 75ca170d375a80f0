export const learning = {
  "exercise.more": "Más",

  "learn.title": "Aprende a jugar",
  "learn.step": "Paso {step} de {steps}",
  "learn.skip": "Saltar",
  "learn.again": "Empezar de nuevo",
  "learn.play": "Jugar de verdad",
  "learn.answers": "Respuestas",
  "learn.place.title": "Haz una jugada",
  "learn.place":
    "El escudo oculta un código de cuatro fichas. Toca estos colores en orden y pulsa Probar.",
  "learn.place.sticky":
    "El escudo oculta un código de cuatro fichas. Haz esta fila: toca un color y cada casilla donde va. Pulsa Probar.",
  "learn.none.title": "Lee las pistas",
  "learn.none": "No hay pistas: ninguno de esos colores está en el código. Ahora prueba esta fila.",
  "learn.black.title": "Una pista negra",
  "learn.black":
    "Una pista negra es una ficha de color correcto en su lugar. ¿Qué ficha la ha ganado?",
  "learn.position.title": "Las pistas solo cuentan",
  "learn.position":
    "Sí, y has tenido que deducirlo: las pistas dicen cuántas fichas, nunca cuáles. Ahora mueve esa ficha ({red}).",
  "learn.white.title": "Una pista blanca",
  "learn.white":
    "Una pista blanca es una ficha de color correcto en otro lugar. Los colores pueden repetirse: prueba con tres.",
  "learn.repeats.title": "Colores repetidos",
  "learn.repeats": "Tres fichas iguales ({red}) han ganado dos pistas. ¿Cuántas tiene el código?",
  "learn.notes.title": "Toma notas",
  "learn.notes":
    "Sí: cada ficha del código da una pista como mucho. Ahora activa Notas y toca los cuatro colores de la fila 1 para tacharlos.",
  "learn.alone.title": "Descífralo tú",
  "learn.alone":
    "Desactiva Notas para poner fichas. Solo un código encaja con las cuatro filas: dedúcelo y compruébalo.",
  "learn.done.title": "¡Resuelto!",
  "learn.done":
    "Ese es todo el juego. En una partida de verdad el código es al azar, y cada jugada es tuya.",
  "learn.wrongPeg":
    "La casilla {hole} lleva {wanted}, no {got}. Toca esa ficha y luego el color correcto.",
  "learn.wrongPeg.sticky":
    "La casilla {hole} lleva {wanted}, no {got}. Con {wanted} en la mano, toca esa casilla.",
  "learn.answer.wrong":
    "La fila 1 descartó esa ficha ({peg}): no ha ganado nada. ¿Qué color es nuevo en la fila 2?",
  "learn.answer.fewer":
    "Una ficha del código da una pista como mucho, y esta fila tiene dos. Prueba otra vez.",
  "learn.answer.more":
    "Entonces las tres habrían ganado una pista, negra o blanca. Prueba otra vez.",
  "learn.notes.crossed":
    "La fila 1 no tiene {peg}, así que puede estar en el código. Toca otra vez para cambiar la nota.",
  "learn.notes.sure":
    "Así das por segura esa ficha ({peg}), pero la fila 1 la descartó. Tócala dos veces más.",

  "puzzle.name": "Acertijos",
  "puzzle.about": "Unas pocas filas, y un solo código que encaja con ellas. Encuéntralo.",
  "puzzle.level.easy": "Fácil",
  "puzzle.level.medium": "Medio",
  "puzzle.level.hard": "Difícil",
  "puzzle.about.easy": "{pegs} fichas, {colors} colores. Basta con ir fila a fila.",
  "puzzle.about.medium": "{pegs} fichas, {colors} colores. Tendrás que comparar dos filas.",
  "puzzle.about.hard": "{pegs} fichas, {colors} colores. Necesitarás tres filas a la vez, o más.",
  "puzzle.title.easy": "Acertijo fácil {number}",
  "puzzle.title.medium": "Acertijo medio {number}",
  "puzzle.title.hard": "Acertijo difícil {number}",
  "puzzle.position": "Acertijo de una partida",
  "puzzle.number": "Acertijo {number}",
  "puzzle.tally": "Resueltos: {solved}, limpios: {clean}",
  "puzzle.count.solved": "resueltos",
  "puzzle.count.clean": "limpios",
  "puzzle.cleanIs": "Es limpio si se resuelve sin ayudas ni fallos.",
  "puzzle.task": "Halla el único código",
  "puzzle.hinted": "Con ayudas",
  "puzzle.intro":
    "Solo un código habría dado todas estas pistas. Ponlo en la fila libre y compruébalo. Las notas ayudan.",
  "puzzle.wrong": "No es este. {why}",
  "puzzle.solved.clean": "Limpio: sin ayudas y sin fallos.",
  "puzzle.solved.hinted": "Resuelto con ayudas. Prueba el siguiente sin ellas para que sea limpio.",
  "puzzle.solved.missed": "Resuelto tras un fallo. Acierta a la primera para que sea limpio.",
  "puzzle.hint": "Ayuda",
  "puzzle.next": "Siguiente acertijo",
  "puzzle.levels": "Todos los niveles",
  "puzzle.more": "Más acertijos",
  "puzzle.offer": "Probar un acertijo",
  "puzzle.share": "Pegbreak · {title}. Solo encaja un código: ¿lo encuentras?",
  "puzzle.none": "Ese acertijo no existe",
  "puzzle.flaw.level": "Ese nivel no existe. Los niveles son easy, medium y hard.",
  "puzzle.flaw.number":
    "Ese no es el número de un acertijo. Son enteros desde el 1, de hasta 15 cifras.",
  "puzzle.flaw.position":
    "Con las filas de esta partida encaja más de un código, así que no forman un acertijo.",

  "hint.earlier": "Ayuda anterior",
  "hint.later": "Ayuda siguiente",
  "hint.number": "{number}/{count}",
  "hint.inHole": "{peg} en la casilla {hole}",
  "hint.absent": "el código no tiene {list}",
  "hint.notAt": "el código no puede tener {list}",
  "hint.present": "el código tiene {list}",
  "hint.at": "el código tiene {list}",
  "hint.row.colors.none": "La fila {row} no tiene ninguna ficha de color correcto.",
  "hint.row.colors": {
    one: "La fila {row} tiene {count} ficha de color correcto.",
    other: "La fila {row} tiene {count} fichas de color correcto.",
  },
  "hint.row.places.none": "La fila {row} no tiene ninguna ficha en su lugar.",
  "hint.row.places": {
    one: "La fila {row} tiene {count} ficha en su lugar.",
    other: "La fila {row} tiene {count} fichas en su lugar.",
  },
  "hint.row.both": "La fila {row} tiene {count} en su lugar y {misplaced} fuera.",
  "hint.rows": "Mira juntas las filas {numbers}.",
  "hint.so": "{reason} Así que {fact}.",
  "hint.withNotes": "{reason} Con tus notas, {fact}.",
  "hint.fromNotes": "Tus notas no dejan otra opción: {fact}.",
  "hint.wrongNote": "Una de tus notas estaba mal: {fact}.",
  "hint.done": "Tus notas ya dicen el color de cada casilla. Colócalos y comprueba.",
};
