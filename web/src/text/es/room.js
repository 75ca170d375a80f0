export const room = {
  "room.name": "Sala {id}",
  "room.refused": "No se puede abrir esta sala",

  "noRoom.title": "Esa sala no existe",
  "noRoom.text":
    "Puede que el código esté mal escrito o que la sala haya expirado por falta de uso.",
  "noRoom.create": "Crear otra sala",

  "welcome.title": "Te invitan a jugar",
  "welcome.named": "{name} te invita a jugar",
  "welcome.moving": "Sigue aquí como {name}",
  "welcome.play": "Jugar",
  "welcome.full":
    "Los puestos están ocupados, pero puedes mirar. Si uno es tuyo, elige «Seguir en otro dispositivo» en el menú de donde jugabas.",
  "welcome.underWay": "Hay una partida en curso. Puedes mirarla y jugar la siguiente.",

  "link.connecting": "Entrando en la sala…",
  "link.unreachable": "El servidor no responde. Seguimos intentándolo…",
  "link.lost": "Reconectando…",

  "invite.title": "Invitar",
  "invite.title.watch": "Invitar a mirar",
  "invite.purpose": "Invita a alguien",
  "invite.toPlay": "Invitar a jugar",
  "invite.toWatch": "Invitar a mirar",
  "invite.code": "Código de sala",
  "invite.how": "Escanéalo, escríbelo o envía el enlace.",
  "invite.link.play": "Enlace para jugar",
  "invite.link.watch": "Enlace para mirar",
  "invite.qr.play": "Código QR del enlace para jugar",
  "invite.qr.watch": "Código QR del enlace para mirar",
  "invite.copy": "Copiar enlace",
  "invite.copied": "Enlace copiado.",
  "invite.copyByHand": "El enlace está seleccionado. Cópialo desde ahí.",
  "invite.share": "Compartir",
  "invite.message.play": "Juega conmigo a Pegbreak",
  "invite.message.watch": "Mira esta partida de Pegbreak",

  "transfer.title": "Seguir en otro dispositivo",
  "transfer.text":
    "Abre esto en tu otro dispositivo y tu puesto pasará allí. No lo compartas: sirve una sola vez y dura 15 minutos.",
  "transfer.link": "Enlace privado a tu puesto",
  "transfer.qr": "Código QR del enlace privado",
  "transfer.arrived": "Tu puesto ya está en este dispositivo.",

  "event.joined": "{name} se unió.",
  "event.left": "{name} se fue.",
  "event.freed": "Se liberó el puesto de {name}.",
  "event.claimed": "{name} tardó demasiado y perdió su puesto.",

  "notice.help": "¿Primera vez?",
  "notice.seatFree": "Estás mirando y hay un puesto libre.",
  "notice.takeSeat": "Ocuparlo",
  "notice.resumed": "Volviste a tu puesto como {name}.",
  "notice.joinAsOther": "Entrar como rival",
  "notice.noStorage":
    "Este navegador no guarda nada: si recargas, perderás tu puesto y tus ajustes.",
  "notice.held": "Estás mirando, pero tienes un puesto aquí.",
  "notice.backToSeat": "Ir a tu puesto",
  "notice.joinAsAnother": "Entrar como otro jugador",

  "lost.freed": "El anfitrión liberó tu puesto.",
  "lost.claimed": "Tardaste demasiado y se liberó tu puesto.",
  "lost.moved": "Tu puesto pasó a otro dispositivo.",

  "claim.text": "{name} lleva un rato haciéndote esperar.",
  "claim.game": "Reclamar partida",
  "claim.seat": "Liberar su puesto",
  "claim.gone": "{name} no ha vuelto.",
  "claim.invite": "Invitar a otra persona",

  "free.label": "Liberar el puesto de {name}",
  "free.title": "¿Liberar el puesto de {name}?",
  "free.text": "Podrá quedarse a mirar, y cualquiera con el enlace podrá ocupar el puesto.",
  "free.action": "Liberar puesto",

  "leave.title": "¿Salir de esta sala?",
  "leave.text": "Pierdes tu puesto y tus puntos.",
  "leave.text.playing": "Te rindes en esta partida, y pierdes tu puesto y tus puntos.",
  "leave.action": "Salir de la sala",
  "leave.text.placed":
    "Lo has descifrado, pero quien se va antes del final no puede ganar. También pierdes tu puesto y tus puntos.",

  "react.open": "Reaccionar",
  "react.title": "Reacciones",
  "react.spectator": "Público",
  "react.clap": "Aplausos",
  "react.wow": "Asombro",
  "react.think": "Pensando",
  "react.laugh": "Risa",
  "react.oops": "Uy",
  "react.heart": "Me encanta",

  "results.title": "Últimos resultados",
  "results.game": "Partida {game} · {mode}",
  "results.solved": {
    one: "{name} lo descifró en {count} fila",
    other: "{name} lo descifró en {count} filas",
  },
  "results.peeked": "{name} espió",
  "results.out_of_rows": "{name} se quedó sin filas",
  "results.out_of_time": "{name} se quedó sin tiempo",
  "results.resigned": "{name} se rindió",
  "results.left": "{name} se fue",
  "results.absent": "{name} se ausentó demasiado",
  "results.maker_resigned": "El creador se rindió",
  "results.maker_left": "El creador se fue",
  "results.maker_absent": "El creador se ausentó demasiado",
  "results.fewest_rows": {
    one: "{name} ganó en {count} fila",
    other: "{name} ganó en {count} filas",
  },
  "results.least_time": {
    one: "{name} ganó por tiempo, en {count} fila",
    other: "{name} ganó por tiempo, en {count} filas",
  },
  "results.only_solver": {
    one: "{name} ganó en {count} fila",
    other: "{name} ganó en {count} filas",
  },
  "results.draw": "Empate",
  "results.walkover": "{name} ganó por abandono",
};
