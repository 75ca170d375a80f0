// `gate.js` fetches this for a browser that is too old, so it is ES5 too.
(function (sentences) {
  var spoken = (navigator.languages || [navigator.language]).concat("en");
  var code = spoken
    .map(function (tag) {
      return Object.keys(sentences).filter(function (offered) {
        return offered.split("-")[0] === tag.split("-")[0];
      })[0];
    })
    .filter(Boolean)[0];
  var screen = document.body.appendChild(document.createElement("main"));
  screen.className = "centered";
  screen.dir = "auto";
  screen.appendChild(document.createElement("p")).textContent = sentences[code];
  document.documentElement.lang = code;
})(TOO_OLD);
