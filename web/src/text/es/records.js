export const records = {
  "records.title": "Récords",
  "records.against.computer": "Códigos de la máquina",
  "records.against.person": "Códigos de otras personas",
  "records.row": "Descifrado en la fila {row}",
  "records.gap": "con hueco",
  "records.perPeg": "pistas por ficha",
  "records.none": "Aún no hay récords",
  "records.noneText": "Descifra un código sin ayuda y tu mejor fila se guardará aquí.",
  "records.play": "Jugar ahora",
  "records.beaten": "¡Nuevo récord: fila {row}!",
  "records.erase": "Borrar el récord de {game}",
  "records.erased": "Récord borrado.",
  "records.undo": "Deshacer",
  "records.setAside": "Esta versión no pudo leer los récords anteriores, así que se apartaron.",
  "records.move": "Llévalos a otro dispositivo",
  "records.moveText":
    "Los récords se guardan en este navegador. Al importar, se conserva el mejor de cada tipo.",
  "records.export": "Exportar",
  "records.import": "Importar",
  "records.imported": {
    one: "Se importó {count} récord.",
    other: "Se importaron {count} récords.",
  },
  "records.file.other": "Ese no es un archivo de récords de Pegbreak. No se cambió nada.",
  "records.file.broken":
    "Ese archivo está incompleto o fue editado. Vuelve a exportarlo. No se cambió nada.",
  "records.file.newer":
    "Ese archivo es de una versión más reciente de Pegbreak. Recarga la página y vuelve a intentarlo.",
  "records.file.damaged": "El récord {number} de ese archivo está dañado. No se cambió nada.",
};
