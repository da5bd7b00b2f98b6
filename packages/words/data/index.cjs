// Node reads a list when it is first asked for, and a user's bundler still finds all of them.
module.exports = {
  ar: () => require('./ar.json'),
  en: () => require('./en.json'),
  fr: () => require('./fr.json'),
};
