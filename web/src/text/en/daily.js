export const daily = {
  "daily.title": "Daily code",
  "daily.about": "The same code for everyone, and one try a day. No peeks, no hints.",
  "daily.loading": "Fetching today's code…",
  "daily.offline": "Today's code needs a connection. It will open as soon as there is one.",
  "daily.streak": { one: "Streak: {count} day", other: "Streak: {count} days" },
  "daily.noStreak": "Crack a daily code to start a streak.",
  "daily.next": "Next code at {time}",
  "daily.ready": "A new code is ready",
  "daily.play": "Play it",
  "daily.yesterday": "Yesterday's code",
  "daily.earlier": "Code of {day}",
  "daily.compare": { one: "You are the first to finish", other: "Rows needed by {count} players" },
};
