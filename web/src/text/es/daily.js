export const daily = {
  "daily.title": "Código del día",
  "daily.about": "El mismo código para todos y un intento al día. Sin espiar y sin ayudas.",
  "daily.loading": "Buscando el código de hoy…",
  "daily.offline": "El código de hoy necesita conexión. Se abrirá en cuanto la haya.",
  "daily.streak": { one: "Racha: {count} día", other: "Racha: {count} días" },
  "daily.noStreak": "Descifra un código del día para empezar una racha.",
  "daily.next": "Otro código a las {time}",
  "daily.concealed": "Las fichas quedan ocultas hasta que este día termine en todo el mundo.",
  "daily.ready": "Ya hay un código nuevo",
  "daily.play": "Jugar",
  "daily.yesterday": "Código de ayer",
  "daily.earlier": "Código del {day}",
  "daily.compare": {
    one: "Nadie terminó antes que tú",
    other: "Filas que usaron {count} jugadores",
  },
};
