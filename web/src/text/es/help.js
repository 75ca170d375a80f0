export const help = {
  "help.title": "Cómo jugar",
  "help.goal":
    "El creador oculta un código tras el escudo. El descifrador lo busca fila a fila, y cada fila recibe pistas.",
  "help.classicClues": "Pistas clásicas",
  "help.violetClues": "Pistas violetas",
  "help.exact.classic": "Cada círculo negro: una ficha de color correcto, en su lugar",
  "help.misplaced.classic": "Cada rombo blanco: una ficha de color correcto, en otro lugar",
  "help.neither.classic": "Sin pistas: ningún color de la fila está en el código",
  "help.exact.per_peg": "Cada círculo violeta: una ficha de color correcto, en su lugar",
  "help.misplaced.per_peg": "Cada rombo negro: una ficha de color correcto, en otro lugar",
  "help.neither.per_peg": "Cada raya blanca: una ficha de un color que no está en el código",
  "help.repeats.classic": "Cada ficha del código da pista a una sola ficha de la jugada.",
  "help.repeats.per_peg": "Toda ficha jugada cuyo color esté en el código recibe una pista.",
  "help.code": "Código",
  "help.codeIs": "El código es {pegs}",
  "help.guessIs": "La jugada es {pegs}",
  "help.example.plain.classic": "La ficha 1 está en su lugar y la 3 va en otro.",
  "help.example.plain.per_peg":
    "La ficha 1 está en su lugar, la 3 va en otro, y la 5 y la 6 no están en el código.",
  "help.example.repeated.classic":
    "El código solo tiene una ficha 1 y una 2, así que las que sobran no reciben nada.",
  "help.example.repeated.per_peg":
    "Una ficha 1 está en su lugar. Las otras tres tienen colores del código, así que cada una recibe una pista negra.",
  "help.order": "Las pistas dicen cuántas fichas, nunca cuáles. Deducirlo es el juego.",
  "help.controls":
    "Toca colores para llenar la fila y pulsa Probar. Con teclado, escribe los números y pulsa Enter.",
  "help.controls.sticky":
    "Toca un color y luego cada casilla donde va, y pulsa Probar. Con teclado, escribe los números y pulsa Enter.",
  "help.points":
    "Con dos jugadores, el creador gana un punto por cada fila usada, o todas las filas más uno si el código resiste. Luego se cambian los papeles.",
  "help.done": "Entendido",
  "help.learn": "Aprende en 2 minutos",

  "gesture.drag.name": "Arrastra",
  "gesture.drag":
    "Trae una ficha de los colores o de cualquier fila. Llévala a otra casilla para intercambiarla, o fuera para quitarla.",
  "gesture.hold.name": "Mantén",
  "gesture.hold":
    "¿Lo tienes claro? Mantén una ficha para fijarla en las filas siguientes. Un toque la suelta.",
  "gesture.tap.name": "Toca",
  "gesture.tap":
    "Para cambiar una ficha, tócala y luego toca un color. Para quitarla, moverla o fijarla, tócala y usa los botones junto a Probar.",
  "gesture.tap.sticky":
    "Un color sigue en la mano hasta que lo tocas otra vez, y sustituye a cualquier ficha que toques. Sin color en la mano, toca una ficha para quitarla, moverla o fijarla.",
  "gesture.copy.name": "Copiar",
  "gesture.copy": "Parte de tu última fila.",
  "gesture.keys.name": "?",
  "gesture.keys": "Muestra todas las teclas durante una partida.",
  "gesture.notes.name": "Notas",
  "gesture.notes":
    "Tacha colores o márcalos como seguros, para todo el código o una casilla. Solo tú las ves.",

  "keys.title": "Teclas",
  "keys.place.key": "1 – 9",
  "keys.place": "Poner un color y avanzar. Con letras, también A – I.",
  "keys.gap.key": "0",
  "keys.gap": "Poner el hueco, si está en juego",
  "keys.move.key": "← →",
  "keys.move": "Elegir una casilla",
  "keys.remove.key": "Retroceso",
  "keys.remove": "Quitar una ficha",
  "keys.confirm.key": "Enter",
  "keys.confirm": "Confirmar la fila o el código",
  "keys.pin.key": "P",
  "keys.pin": "Fijar o liberar una ficha",
  "keys.menu.key": "Espacio",
  "keys.menu": "Elegir una ficha para quitarla, moverla o fijarla, o soltar la que mueves",
  "keys.cancel.key": "Esc",
  "keys.cancel": "Soltar lo que llevas",
  "keys.list.key": "?",
  "keys.list": "Mostrar esta lista",
  "keys.copy.key": "R",
  "keys.copy": "Copiar la última fila, o sacar un código al azar",
  "keys.unpin.key": "U",
  "keys.unpin": "Soltar todas las fichas fijadas",
  "keys.notes.key": "N",
  "keys.notes":
    "Empezar o acabar las notas: las flechas eligen casilla, los números marcan un color",
};
