/** What is wrong with a catalogue. For one language: `node tests/web/text/faults.js de` */

import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { Junk, Message, SelectExpression, TextElement, VariableReference } from "@fluent/syntax";
import { entriesOf, languageCodes } from "../../../web/compileWords.js";

const COUNTS = Array.from({ length: 200 }, (_, count) => count);
/** 1 is last, so that a fault names 21 if Ukrainian leaves the number out of [one]. */
const SAMPLE_COUNTS = [0, 2, 3, 4, 5, 11, 21, 100, 101, 1];
const FORMS = ["zero", "one", "two", "few", "many", "other"];
/** The build and the server read these as they are written. */
const ON_ONE_LINE = /^(language-.*|page-tooOld|preview-computer|preview-player)$/;
/** Such as Mini4, CSV and Pegbreak, which no language changes. */
const NAMES = /Pegbreak|\w*\d\w*|\b[A-Z]+\b/g;

const NICKNAMES = readFileSync(
  new URL("../../../server/pegbreak/common/nicknames.py", import.meta.url),
  "utf8",
);
const [color, animal] = NICKNAMES.match(/(?<=[A-Z] = """)[^"]+/g).map((list) => list.match(/\w+/g));

const without = (items, others) => items.filter((item) => !others.includes(item));
const keyOf = ({ key }) => key.name ?? key.value;
const keysOf = (choice) => choice.variants.map(keyOf);
const isNumber = (key) => /^\d/.test(key);
const isPlural = (choice) => keysOf(choice).every((key) => isNumber(key) || FORMS.includes(key));
const selectorOf = (choice) => choice.selector.id?.name;

/** Every text, variable and choice of a pattern, in the variants that `follow` gives. */
function partsIn(pattern, follow = (choice) => choice.variants) {
  return pattern.elements.flatMap(({ expression, ...text }) => {
    if (!expression) return new TextElement(text.value);
    if (!(expression instanceof SelectExpression)) return expression;
    return [expression, ...follow(expression).flatMap(({ value }) => partsIn(value, follow))];
  });
}

const partsOfKind = (kind, pattern, follow) =>
  partsIn(pattern, follow).filter((part) => part instanceof kind);
const choicesIn = (pattern) => partsOfKind(SelectExpression, pattern);
const textsIn = (pattern) => partsOfKind(TextElement, pattern).map(({ value }) => value.trim());
const printedIn = (pattern, follow) =>
  partsOfKind(VariableReference, pattern, follow).map(({ id }) => id.name);
const variablesIn = (pattern) => [...printedIn(pattern), ...choicesIn(pattern).map(selectorOf)];

/** Follows each choice as Fluent would for these values. */
const following = (values, rules) => (choice) => {
  const value = values[selectorOf(choice)];
  const fits = [String(value), typeof value === "number" && rules.select(value)];
  const { variants } = choice;
  return [variants.find((one) => fits.includes(keyOf(one))) ?? variants.find((one) => one.default)];
};

/** Each mix of values that could lead to another variant. */
function casesOf(choices) {
  const options = new Map(
    choices.map((choice) => [
      selectorOf(choice),
      isPlural(choice) ? SAMPLE_COUNTS : keysOf(choice),
    ]),
  );
  return [...options].reduce(
    (cases, [name, values]) =>
      cases.flatMap((one) => values.map((value) => ({ ...one, [name]: value }))),
    [{}],
  );
}

/** The plural forms of a language. One that only millions take, as French has, may be left out. */
function pluralsOf(code) {
  const rules = new Intl.PluralRules(code);
  const allowed = rules.resolvedOptions().pluralCategories;
  const counted = COUNTS.map((count) => rules.select(count));
  const needed = FORMS.filter((form) => form === "other" || counted.includes(form));
  const isAlone = (count) => counted.filter((form) => form === counted[count]).length === 1;
  return { rules, allowed, needed, isAlone };
}

const ENGLISH_RULES = new Intl.PluralRules("en");

function* choiceFaults(own, english, { allowed, needed }) {
  for (const choice of choicesIn(own).filter(isPlural)) {
    const [name, keys] = [selectorOf(choice), keysOf(choice)];
    const forms = keys.filter((key) => !isNumber(key));
    const model = choicesIn(english).find((one) => selectorOf(one) === name);
    // A choice among mere numbers, such as [1] [2] *[other], needs no forms.
    if (forms.length > 1 || (model && keysOf(model).includes("one"))) {
      for (const form of without(needed, forms)) yield `$${name} lacks the form [${form}]`;
    }
    for (const form of without(forms, allowed)) yield `this language has no form [${form}]`;
    if (keyOf(choice.variants.find((one) => one.default)) !== "other") {
      yield `the default of $${name} must be *[other]`;
    }
    const firstForm = keys.findIndex((key) => !isNumber(key));
    if (keys.slice(firstForm).some(isNumber)) yield `numbers such as [0] must come before forms`;
  }
  for (const model of choicesIn(english)) {
    const name = selectorOf(model);
    const twins = choicesIn(own).filter((choice) => selectorOf(choice) === name);
    const wanted = isPlural(model) ? keysOf(model).filter(isNumber) : keysOf(model);
    if (twins.length === 0 && (wanted.length > 0 || needed.length > 1)) {
      yield `it must choose by $${name}, as English does`;
    }
    for (const twin of twins) {
      for (const key of without(wanted, keysOf(twin))) yield `$${name} lacks [${key}]`;
      if (isPlural(model) && isPlural(twin)) continue;
      const known = isPlural(model) ? FORMS : wanted;
      for (const key of without(keysOf(twin), known)) yield `$${name} is never [${key}]`;
    }
  }
}

function* variableFaults(own, english, { rules, isAlone }) {
  const known = variablesIn(english);
  for (const name of without(variablesIn(own), known)) yield `English has no $${name}`;
  const lacking = new Map();
  for (const values of casesOf([...choicesIn(own), ...choicesIn(english)])) {
    const printed = printedIn(own, following(values, rules));
    for (const name of without(printedIn(english, following(values, ENGLISH_RULES)), printed)) {
      // A variant for just one number may say it in a word, as Arabic does for two.
      const value = values[name];
      const isListed = (choice) =>
        selectorOf(choice) === name && keysOf(choice).includes(String(value));
      if (isAlone(value) || choicesIn(own).some(isListed)) continue;
      if (!lacking.has(name)) lacking.set(name, Object.entries(values));
    }
  }
  for (const [name, values] of lacking) {
    const when = values.map(([variable, value]) => ` when $${variable} is ${value}`);
    yield `it does not show { $${name} }${when.join(" and")}`;
  }
}

/** Where the script is Latin, a word or two may well be the same as in English. */
function* englishFaults(own, english, code) {
  const fewest = new Intl.Locale(code).maximize().script === "Latn" ? 3 : 1;
  for (const text of textsIn(own).filter((text) => textsIn(english).includes(text))) {
    if ((text.replace(NAMES, "").match(/[a-z]{2,}/gi) ?? []).length >= fewest) {
      yield `"${text}" is still English. If that is meant, put the line "# Same as English." above`;
    }
  }
}

function* nicknameFaults(own) {
  for (const [name, words] of Object.entries({ color, animal })) {
    const twins = choicesIn(own).filter((choice) => selectorOf(choice) === name);
    if (twins.length === 0) yield `it must choose a word by $${name}`;
    for (const twin of twins) {
      for (const word of without(words, keysOf(twin))) yield `$${name} lacks [${word}]`;
    }
  }
  // Within one list, or two players could get one name.
  for (const { variants } of choicesIn(own)) {
    const words = variants.map(({ value }) => textsIn(value).join(" "));
    for (const word of words.filter((word, at) => words.indexOf(word) < at)) {
      yield `"${word}" stands for two things`;
    }
  }
}

function* messageFaults({ id: { name: key }, value, attributes, comment }, english, code) {
  if (!value || attributes.length > 0) return yield "it needs a value, and no attributes";
  const isKnown = (part) =>
    /^(TextElement|VariableReference|StringLiteral)$/.test((part.selector ?? part).type);
  if (!partsIn(value).every(isKnown)) return yield "only variables and choices may stand in braces";
  const [text] = textsIn(value);
  if (ON_ONE_LINE.test(key) && (choicesIn(value).length > 0 || /\n/.test(textsIn(value)))) {
    yield "it must be one line";
  }
  if (key === "language-translator") {
    if (code !== "en" && text !== "machine") yield 'it must be "machine"';
  } else if (key === "nickname") {
    if (code !== "en") yield* nicknameFaults(value);
  } else {
    const plurals = pluralsIn(code);
    yield* choiceFaults(value, english, plurals);
    yield* variableFaults(value, english, plurals);
    if (code === "en" || comment?.content.includes("Same as English")) return;
    if (key === "language-name" && text === "English") yield "it must be the language's own name";
    else yield* englishFaults(value, english, code);
  }
}

const PLURALS = new Map();
const pluralsIn = (code) => PLURALS.get(code) ?? PLURALS.set(code, pluralsOf(code)).get(code);

/** @returns {string[]} A line for each fault. */
export function faultsOf(code, entries = entriesOf(code), model = entriesOf("en")) {
  const english = new Map(
    model.filter((entry) => entry instanceof Message).map(({ id, value }) => [id.name, value]),
  );
  const seen = new Set();
  const faults = entries.flatMap((entry) => {
    if (entry instanceof Junk) {
      return `${entry.content.split("\n")[0]}: it does not parse. ${entry.annotations[0].message}`;
    }
    if (!entry.id) return [];
    const key = entry.id.name;
    if (!(entry instanceof Message) || !english.has(key))
      return `${key}: English has no such message`;
    if (seen.has(key)) return `${key}: it is there twice`;
    seen.add(key);
    return [...new Set(messageFaults(entry, english.get(key), code))].map(
      (one) => `${key}: ${one}`,
    );
  });
  return [
    ...faults,
    ...without([...english.keys()], [...seen]).map((key) => `${key}: it is missing`),
  ];
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  for (const code of process.argv[2] ? process.argv.slice(2) : languageCodes()) {
    const faults = faultsOf(code);
    const forms = pluralsIn(code).needed.join(", ");
    console.log(
      [...faults, `${code}: ${faults.length} faults. Its plural forms: ${forms}.`].join("\n"),
    );
    if (faults.length > 0) process.exitCode = 1;
  }
}
