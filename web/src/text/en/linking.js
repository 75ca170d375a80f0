export const linking = {
  "linking.title": "Link a device",
  "linking.give": "Copy to another device",
  "linking.give.text": "It gets your seats, name, settings, records, history and streak.",
  "linking.copy":
    "This makes a copy, and neither device loses a game or a seat. Linking again merges what is new.",
  "linking.qr": "QR code of the link to this device",
  "linking.code": "Link code",
  "linking.how": "Scan it, or type it under Join a room. It works once, for 15 minutes.",
  "linking.link": "Private link to this device",
  "linking.renew": "Show a new code",

  "linking.take": "Copy to this device",
  "linking.take.text":
    "This device will get the other one's seats, name, settings, records, history and streak. Go on only if both are yours.",
  "linking.take.action": "Link this device",
  "linking.field": "The other device's code",
  "linking.field.action": "Link",
  "linking.badCode": "A link code has ten letters and digits, and never 0, O, 1, I or L.",
  "linking.ownCode": "That is this device's own code. Enter it on the other one.",
  "linking.badLink": "This link is cut short or damaged. Type the code instead.",
  "linking.retry": "Keep a new code showing on the other device, and scan it or enter it here.",

  "linking.connecting": "Connecting…",
  "linking.check": "Same number on both?",
  "linking.check.giver":
    "The other device will be able to play as you. Confirm only if it is yours.",
  "linking.check.taker":
    "This device and the other will play as one person. Confirm only if both are yours.",
  "linking.agree": "Confirm",
  "linking.refuse": "No, stop",
  "linking.agreed": "Now confirm there",
  "linking.agreed.text": "Nothing is copied until the other device confirms too.",
  "linking.copying": "Copying…",
  "linking.copying.text": "Keep this page open on both devices.",
  "linking.done": "Linked",
  "linking.done.giver": "The other device now has your seats and games.",
  "linking.done.taker": "This device now has the other one's seats, and keeps its own.",
  "linking.done.copy":
    "It is a copy: each device keeps its own history from now on. Link again, either way, to merge them.",
  "linking.leave": "Done",

  "linking.failed": "Linking stopped",
  "linking.expired": "The code expired after 15 minutes.",
  "linking.offline": "The server is out of reach. Linking needs a connection, but a file does not.",
  "linking.cut":
    "The connection to the other device was cut. Nothing was lost, and linking again completes the copy.",
  "linking.cancelled": "You cancelled it.",
  "linking.their.cancelled": "It was cancelled on the other device.",
  "linking.refused": "You did not confirm the number. Nothing was copied.",
  "linking.their.refused": "The other device did not confirm the number. Nothing was copied.",
  "linking.garbled": "What arrived was damaged, so none of it was kept.",
  "linking.version": "The two devices have different versions of Pegbreak. Reload both pages.",
  "linking.storage": "This browser's storage is full or blocked. Free it, and link again.",
  "linking.their.storage":
    "The other browser's storage is full or blocked. Free it, and link again.",
};
