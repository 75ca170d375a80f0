export const linking = {
  "linking.title": "Vincular dispositivo",
  "linking.give": "Copiar a otro dispositivo",
  "linking.give.text": "El otro recibe tus puestos, nombre, ajustes, récords, historial y racha.",
  "linking.copy":
    "Se hace una copia y ningún dispositivo pierde partidas ni puestos. Al vincular de nuevo se combina lo nuevo.",
  "linking.qr": "Código QR del enlace a este dispositivo",
  "linking.code": "Código de vínculo",
  "linking.how": "Escanéalo o escríbelo en el inicio. Un uso, 15 minutos.",
  "linking.link": "Enlace privado a este dispositivo",
  "linking.renew": "Mostrar otro código",

  "linking.take": "Copiar a este dispositivo",
  "linking.take.text":
    "Este dispositivo recibirá los puestos, nombre, ajustes, récords, historial y racha del otro. Sigue solo si ambos son tuyos.",
  "linking.take.action": "Vincular este",
  "linking.field": "El código del otro",
  "linking.field.action": "Vincular",
  "linking.badCode": "Un código de vínculo tiene diez letras o números, y nunca 0, O, 1, I ni L.",
  "linking.ownCode": "Ese es el código de este dispositivo. Escríbelo en el otro.",
  "linking.badLink": "Este enlace está cortado o dañado. Escribe el código.",
  "linking.retry":
    "Deja a la vista un código nuevo en el otro dispositivo y escanéalo o escríbelo aquí.",

  "linking.connecting": "Conectando…",
  "linking.check": "¿El mismo número en ambos?",
  "linking.check.giver": "El otro dispositivo podrá jugar en tu nombre. Confirma solo si es tuyo.",
  "linking.check.taker":
    "Este dispositivo y el otro jugarán como una sola persona. Confirma solo si ambos son tuyos.",
  "linking.agree": "Confirmar",
  "linking.refuse": "No, parar",
  "linking.agreed": "Ahora confirma en el otro",
  "linking.agreed.text": "No se copia nada hasta que el otro dispositivo confirme también.",
  "linking.copying": "Copiando…",
  "linking.copying.text": "Deja esta página abierta en ambos dispositivos.",
  "linking.done": "Vinculado",
  "linking.done.giver": "El otro dispositivo ya tiene tus puestos y partidas.",
  "linking.done.taker": "Este dispositivo ya tiene los puestos del otro y conserva los suyos.",
  "linking.done.copy":
    "Es una copia: desde ahora cada dispositivo lleva su propio historial. Vincúlalos de nuevo, en cualquier sentido, para combinarlos.",
  "linking.leave": "Listo",

  "linking.failed": "Vinculación detenida",
  "linking.expired": "El código caducó a los 15 minutos.",
  "linking.offline":
    "El servidor no responde. Para vincular necesitas conexión; con un archivo, no.",
  "linking.cut":
    "Se cortó la conexión con el otro dispositivo. No se perdió nada, y al vincular de nuevo se completa la copia.",
  "linking.cancelled": "La has cancelado.",
  "linking.their.cancelled": "Se canceló en el otro dispositivo.",
  "linking.refused": "No confirmaste el número. No se copió nada.",
  "linking.their.refused": "El otro dispositivo no confirmó el número. No se copió nada.",
  "linking.garbled": "Lo que llegó estaba dañado, así que no se guardó nada.",
  "linking.version":
    "Los dispositivos tienen versiones distintas de Pegbreak. Recarga ambas páginas.",
  "linking.storage":
    "El almacenamiento de este navegador está lleno o bloqueado. Libéralo y vuelve a vincular.",
  "linking.their.storage":
    "El almacenamiento del otro navegador está lleno o bloqueado. Libéralo y vuelve a vincular.",
};
