export const file = {
  "file.title": "O usa un archivo",
  "file.text":
    "Contiene tus partidas, récords, racha, acertijos y ajustes, pero no tus puestos. Al importar, se suma a lo que ya hay.",
  "file.export": "Exportar",
  "file.import": "Importar",
  "file.added": "Se añadió: {things}.",
  "file.added.nothing": "Nada nuevo: este dispositivo ya lo tenía todo.",
  "file.added.games": { one: "{count} partida", other: "{count} partidas" },
  "file.added.records": { one: "{count} récord", other: "{count} récords" },
  "file.added.settings": "ajustes",
  "file.added.streak": "la racha diaria",
  "file.added.puzzles": "acertijos",
  "file.added.saved": "una partida guardada",
  "file.added.places": "salas",
  "file.problem.other": "Ese archivo no se exportó desde Pegbreak. No se cambió nada.",
  "file.problem.broken":
    "Ese archivo está incompleto o fue editado. Vuelve a exportarlo. No se cambió nada.",
  "file.problem.newer":
    "Ese archivo es de una versión más reciente de Pegbreak. Recarga la página y vuelve a intentarlo.",
  "file.problem.game": "La partida {number} de ese archivo está dañada. No se cambió nada.",
  "file.problem.record": "El récord {number} de ese archivo está dañado. No se cambió nada.",
  "file.problem.large":
    "Ese archivo es demasiado grande: el límite es de {most} MB. No se cambió nada.",
  "file.problem.storage":
    "El almacenamiento de este navegador está lleno o bloqueado. No se cambió nada.",
};
