// Drives MathJax 3 inside QuickJS. mathjax.py puts MathJax's own files before this one.

const lib = MathJax._;
const tex = lib.input.tex;
const MOST_NODES = 20000; // a formula of 2,000 characters has about a quarter of that

// Left out on purpose: html (links and styles), require and autoload (they load code),
// unicode (it remembers between formulas), and physics (it changes standard commands).
const PACKAGES = [
  "base", "ams", "amscd", "boldsymbol", "braket", "cancel", "centernot", "color", "configmacros",
  "gensymb", "mathtools", "newcommand", "textcomp", "textmacros", "upgreek",
];
// Common in lecture notes, and missing from MathJax or drawn there with more than bare shapes.
const EXTRAS = {
  bm: ["\\boldsymbol{#1}", 1],
  mathbbm: ["\\mathbb{#1}", 1],
  mathds: ["\\mathbb{#1}", 1],
  ensuremath: ["{#1}", 1],
  nicefrac: ["{}^{#1}\\!/\\!{}_{#2}", 2],
  llbracket: "\\mathopen{[\\![}",
  rrbracket: "\\mathclose{]\\!]}",
  cancelto: ["\\cancel{#2}^{#1}", 2],
  qedhere: "",
  ss: "ß",
};

const adaptor = lib.adaptors.liteAdaptor.liteAdaptor();
const handler = new lib.handlers.html.HTMLHandler.HTMLHandler(adaptor);
const output = new lib.output.svg_ts.SVG({
  fontCache: "none",
  font: new lib.output.svg.fonts.tex_ts.TeXFont(),
});

// A glyph is [height, depth, width, {p: path}]: sizes in ems, and the path in thousandths of
// an em, without its first M and its last Z.
const ownGlyph = output.font.getChar.bind(output.font);
const FIRST_STAND_IN = 0xe400; // private characters, each in place of a run of Thai
let runs, borrowed, lacking;

output.font.getChar = (variant, code) => {
  // TeX's blackboard bold has only capitals, and MathJax would put plain bold for the rest.
  const blackboard = (code >= 0x1d552 && code <= 0x1d56b) || (code >= 0x1d7d8 && code <= 0x1d7e1);
  const glyph = !blackboard && (ownGlyph(variant, code) || accented(variant, code));
  if (glyph) return glyph;
  const text = runs[code - FIRST_STAND_IN] ?? String.fromCodePoint(code);
  if (!borrowed[text]) lacking.add(text);
  return borrowed[text] ?? [0, 0, 0, { p: "" }];
};

// Builds a letter such as ü as TeX does, from the letter and the accent.
function accented(variant, code) {
  const [letter, mark, ...more] = String.fromCodePoint(code).normalize("NFD");
  if (!mark || more.length || !/[a-zA-Z]/.test(letter)) return null;
  const bare = ownGlyph(variant, letter === "i" ? 0x131 : letter.codePointAt(0));
  const base = bare?.[3]?.smp ? ownGlyph(variant, bare[3].smp) : bare; // smp: bold, italic…
  const accent = ownGlyph(variant, mark.codePointAt(0));
  if (!base?.[3]?.p || !accent?.[3]?.p) return null;
  const [height, depth, width] = base;
  const rise = height > 0.5 ? height - 0.431 : 0; // accents are drawn for the height of an x,
  const right = width / 2 + 0.25; // and a quarter of an em left of the origin
  const path = `${base[3].p}Z${moved("M" + accent[3].p, 1000 * right, 1000 * rise)}`;
  return [Math.max(height, accent[0] + rise), depth, width, { p: path }];
}

function moved(path, right, up) {
  return path.replace(/([A-Z])([^A-Z]+)/g, (_, command, numbers) => {
    const isY = (index) => command === "V" || (command !== "H" && index % 2);
    const shift = (number, index) => Math.round(Number(number) + (isY(index) ? up : right));
    return command + numbers.match(/-?[\d.]+/g).map(shift).join(" ");
  });
}

// Thai is shaped a run at a time, whereas MathJax places one character after another.
function withStandIns(latex) {
  const standIn = (run) => String.fromCodePoint(FIRST_STAND_IN + runs.push(run) - 1);
  return latex.normalize("NFC").replace(/[\u0e00-\u0e7f]+/g, standIn);
}

// There is no page whose width a table could fill, so a \tag becomes a last column.
function withoutPage({ data }) {
  data.root.walkTree((table) => {
    if (!table.isKind("mtable")) return;
    table.attributes.set("width", "auto");
    const cells = (row) => row.childNodes.slice(row.isKind("mlabeledtr") ? 1 : 0);
    const columns = Math.max(...table.childNodes.map((row) => cells(row).length));
    const make = (kind, children, keys = {}) => table.factory.create(kind, keys, children);
    for (const row of table.childNodes.filter((row) => row.isKind("mlabeledtr"))) {
      const own = cells(row);
      while (own.length < columns) own.push(make("mtd", []));
      const gap = make("mspace", [], { width: "2em" });
      const tag = make("mtd", [gap, ...row.childNodes[0].childNodes], { columnalign: "right" });
      table.replaceChild(make("mtr", [...own, tag]), row);
    }
  });
}

// MathJax 3 leaves out the thin space beside a fraction and after an \operatorname with
// limits, and puts one too many into arg\,min.
function spacedAsInTeX({ data }) {
  const { ORD, OP } = lib.core.MmlTree.MmlNode.TEXCLASS;
  const scripted = ["msub", "msup", "msubsup", "munder", "mover", "munderover"];
  data.root.walkTree((node) => {
    if (node.isKind("mfrac")) node.texClass = ORD;
    const base = scripted.includes(node.kind) && node.childNodes[0];
    if (base && base.isKind("TeXAtom") && base.texClass === OP && !node.isEmbellished) {
      const classify = node.setTeXclass.bind(node); // which would make it an ordinary symbol
      node.setTeXclass = (previous) => Object.assign(classify(previous), { texClass: OP });
    }
    if (node.isKind("mi")) node.setProperty("autoOP", false);
  });
}

// Each formula has a parser of its own, so that what it defines ends with it.
function newParser(macros) {
  const defined = { ...EXTRAS };
  for (const [name, body] of macros) {
    const used = [...body.matchAll(/\\.|##|#([1-9])/gs)].map((match) => Number(match[1] ?? 0));
    defined[name] = [withStandIns(body), Math.max(0, ...used)];
  }
  const parser = new lib.input.tex_ts.TeX({
    packages: PACKAGES,
    macros: defined,
    textmacros: { packages: ["text-base", "textcomp"] },
    maxBuffer: 20000,
    formatError: (_, error) => {
      throw error;
    },
  });
  // mathtools registers a class for each parser, which would keep the parser alive for ever.
  tex.Tags.TagsFactory.add(parser.parseOptions.options.tags, null);
  tex.Tags.TagsFactory.setDefault("none");
  parser.postFilters.add(withoutPage, -5.5); // before attributes are handed down the tree
  parser.postFilters.add(spacedAsInTeX);

  const factory = parser.parseOptions.nodeFactory;
  const create = factory.create.bind(factory);
  let nodes = 0;
  factory.create = (...what) => {
    if (++nodes > MOST_NODES) throw new RangeError();
    return create(...what);
  };
  return parser;
}

function plain(node) {
  return [node.kind, node.attributes ?? {}, (node.children ?? []).map(plain)];
}

function typeset(latex, display, macros, glyphs) {
  [runs, borrowed, lacking] = [[], glyphs, new Set()];
  try {
    const page = handler.create("", { InputJax: newParser(macros), OutputJax: output });
    const svg = page.convert(withStandIns(latex), { display }).children[0];
    return lacking.size ? { lacking: [...lacking] } : { svg: plain(svg) };
  } catch (error) {
    if (error instanceof tex.TexError.default) return { error: error.id, message: error.message };
    throw error;
  }
}
