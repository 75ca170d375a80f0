export const screens = {
  "notFound.title": "Nada tras este escudo",
  "notFound.text": "No hay ninguna página en esta dirección.",

  "page.loading": "Cargando…",
  "page.failed": "Esta página no se cargó",
  "page.failedText": "Revisa tu conexión y vuelve a intentarlo.",
  "page.offlineText": "Esto necesita conexión. Las partidas en este dispositivo siguen sin ella.",
  "page.retry": "Reintentar",
  "page.tooOld":
    "Este navegador es demasiado antiguo para Pegbreak, que necesita Safari {safari}, Chrome {chrome}, Firefox {firefox} o posterior.",

  "ui.close": "Cerrar",
  "ui.dismiss": "Descartar",
  "ui.cancel": "Cancelar",
  "ui.fewer": "{label}: menos",
  "ui.more": "{label}: más",
};
