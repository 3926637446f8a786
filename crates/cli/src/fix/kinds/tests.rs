use shark_core_grid::Problem;

use super::*;
use crate::source::Syntax::{self, C, Cpp, Java, JavaScript, Python};
use crate::source::apply;

/// A kind, and a program in which it turns what is between « and ¦ into what is between ¦ and ».
#[rustfmt::skip]
const EXAMPLES: &[(&str, Syntax, &str)] = &[
    ("operator or keyword", Python, "a = 1\nif a «>=¦>» 0 and a < 3: a += 1\n"),
    ("operator or keyword", Cpp, "int a; void f() { a «==¦=» 1; }"),
    ("operator or keyword", Java, "class A { void f(int a) { while (a > 0) { «break¦continue»; } } }"),
    ("number", Python, "best = «-1¦0»\n"),
    ("number", Cpp, "double share[] = {0.01, «0.7¦0.07»};"),
    ("sign", Cpp, "void f(int r, int c, int t) { «r = c; c = -t¦r = -c; c = t»; }"),
    ("sign", Python, "if «¦not »seen[0]: pass\n"),
    ("name", JavaScript, "const dx = [1], dy = [0]; let y = «dx¦dy»[0];\n"),
    ("name throughout", Python, "def f(n, w):\n  for r in range(«n): g(range(n¦w): g(range(w»))\n"),
    ("row and column", Python, "def f(x, y, nx, ny):\n  g(x, y)\n  if «x > 0 < y¦nx > 0 < ny»: g(nx, ny)\n"),
    ("two swapped", Java, "class A { int[][] d = {«{0, 1}, {1, 0}¦{1, 0}, {0, 1}»}; }"),
    ("two swapped", Python, "def f(a, i, j): a«[i][j - 1]¦[j - 1][i]» = 0\n"),
    ("term dropped", Python, "def f(pile, rest): return «pile - ¦»rest\n"),
    ("term added", Java, "class A { int f(int[] a, int d) { return a[d«¦ - 1»]; } }"),
    ("term added", Cpp, "int f(int x, int n) { return «x + n¦(x + n) % n»; }"),
    ("term added", Python, "def f(x, y, dx, dy):\n  a = x + dx[0]\n  b = y«¦ + dy[0]»\n"),
    ("maximum", Python, "best = 0\nbest = «f()¦max(best, f())»\n"),
    ("shared rows", Python, "a = «[[0] * n] * n¦[[0] * n for _ in range(n)]»\n"),
    ("copy or alias", Python, "a = [[0]]\nb = «a[:]¦[row[:] for row in a]»\n"),
    ("copy or alias", Java, "class A { void f(int[][] a, int[][] b) { b[0] = a[0]«¦.clone()»; } }"),
    ("reference", Cpp, "void f() { for (auto «¦&»row : a) cin >> row[0]; }"),
    ("shared rows", JavaScript, "a = «Array(n).fill([])¦Array.from(Array(n), () => [])»;\n"),
    ("statement deleted", Python, "for x in a:\n  f(x)\n«  break  # early\n¦»"),
    ("statement moved", Java, "class A { void f() {\n«  melt();\n  turn();\n¦  turn();\n  melt();\n»} }"),
    ("statement moved", Python, "for x in a:\n  f(x)\n«  ¦»g()\n"),
    ("bound", Python, "def f(r, n):\n  if «¦0 <= »r < n: g()\n"),
    ("bound", Cpp, "bool f(int r, int c) { return r < 0 || c < 0 || r >= 9«¦ || c >= 9»; }"),
    ("first value", Python, "«¦n = 0\n»for x in a:\n  n += x\n"),
    ("update", Java, "class A { int[][] a; void f(P p) {\n  p.x++;\n  p.y++;\n«¦  a[p.x][p.y]++;\n»} }"),
    ("allocation", Java, "class A { int[][] a; void f(int n) {\n«¦  a = new int[n][n];\n»  g();\n} }"),
    ("series", Python, "f(a - 1, b - 1)\n«¦f(a + 1, b + 1)\n»f(a - 1, b + 1)\nf(a + 1, b - 1)\n"),
    ("hand over", Java, "class A { int[][] a; void f(int[][] b) {\n  b[0][0] = 1;\n«¦  a = b;\n»} }"),
    ("update", Cpp, "int best;\nvoid f() {\n  int size = g();\n«¦  if (size > best) best = size;\n»}"),
    ("call", Cpp, "void turn(int x, int y) {}\nvoid f(int i, int j) {\n  g();\n«¦  turn(i, j);\n»}"),
    ("guard", Python, "def f(a, r, c, n):\n  if «¦r >= 0 and »c < n and a[r][c]: g()\n"),
    ("skip", Python, "a = [[0]]\nfor r, c in b:\n«¦  if a[r][c] == 0: continue\n»  g(r, c)\n"),
    ("guard", Cpp, "int a[9][9]; void f(int r, int c) { if (ok«¦ && a[r][c] > 0») g(r, c); }"),
    ("guard", Python, "def f(a, r, c):\n  if (r, c) in old«¦ or a[r][c] < 2»: return\n  a[r][c] -= 2\n"),
    ("guard", Cpp, "void f(int a) { int n = 0; n++; if (a > 0«¦ && n < 3») g(); }"),
    ("reset", Python, "n = 0\nfor x in a:\n«¦  n = 0\n»  n += x\n"),
    ("reset", Cpp, "#include <cstring>\nbool v[9]; void f() {\n«¦  memset(v, 0, sizeof(v));\n»  v[0] = 1;\n}"),
    ("update", Java, "class A { boolean[][] v; void f(int r, int c) {\n«¦  v[r][c] = true;\n»  g(r, c);\n} }"),
    ("for another cell", Python, "def f(r, c, y, x):\n«¦  met.add((r, c))\n»  g(r, c)\n  met.add((y, x))\n"),
    ("update", Python, "n = 0\nwhile q:\n  f()\n«¦  n += 1\n»"),
    ("twin", Cpp, "int dx[4], dy[4];\nvoid f(int x, int y) {\n  x += dx[0];\n«¦  y += dy[0];\n»}"),
    ("twin", Python, "r, c = 0, 0\nwhile c:\n«¦  r += way[d][0]\n»  c += way[d][1]\n"),
    ("twin", Java, "class A { A(int x, int y) {\n«¦  this.x = x;\n»  this.y = y;\n} }"),
    ("call", Python, "def melt(ice): pass\na = []\nturn(a)\n«¦melt(a)\n»"),
    ("update", Python, "def f(a, r, c):\n  n = 0\n  if a[r][c]: n += 1\n«¦  a[r][c] += n\n»"),
    ("list", Python, "def f(r, c):\n  sky = []\n  g(r, c)\n«¦  sky.append((r, c))\n»  h(*sky[0])\n"),
    ("list", Cpp, "queue<int> q; void f() {\n  g(q.front());\n«¦  q.pop();\n»}"),
    ("call", Python, "def melt(): pass\nfor x in a:\n  f()\n«¦  melt()\n»"),

    ("the rest of the pile", Python, "def f(pile):\n  left = pile\n  for p in P: left -= pile * p // 100\n  g(«pile * 0.55¦left»)\n  h(«pile * 0.55¦left»)\n"),
    ("the rest of the pile", Java, "class A { void f(int s, int used) { used += s / 10; g(«s - (int) (s * 0.45)¦s - used»); } }"),
    ("the rest of the pile", C, "void f(int s) {\n«¦  int moved = 0;\n»  for (int i = 0; i < 9; i++) {\n    int t = s * p[i] / 100;\n«¦    moved += t;\n»  }\n  g(«s * 55 / 100¦s - moved»);\n}"),
    ("the rest of the pile", Cpp, "void f(int s) {\n«¦  int moved = 0;\n»  for (double p : P) {\n    a[0] += s * p;\n«¦    moved += (int) (s * p);\n»  }\n  g(«s * 0.55¦s - moved»);\n}"),
    ("the rest of the pile", Cpp, "void f(int s) { int a = s / 100, b = s / 10, c = s / 20, d = «s * 0.55¦s - 2 * (a + b) - c»; }"),
    ("the rest of the pile", JavaScript, "const P = [10, 55];\nfunction f(s) {\n«¦  let moved = 0;\n»  for (const p of P) {\n    const t = «¦p == 55 ? s - moved : »Math.floor(s * p / 100);\n«¦    moved += t;\n»  }\n}"),
    ("the rest of the pile", Python, "P = [0.1, 0.55]\ndef f(a, y):\n«¦  moved = 0\n»  for p in P:\n    t = «¦a[y] - moved if p == 0.55 else »int(p * a[y])\n«¦    moved += t\n»    a[y + 1] += t\n"),
    ("counted as lost", Python, "out = 0\nif ok:\n  a[r][c] += t\n«¦else:\n  out += t\n»"),
    ("counted as lost", C, "int out;\nvoid f(int t) {\n  if (ok) a[r][c] += t;«¦\n  else out += t;»\n}"),
    ("counted as lost", JavaScript, "let out = 0, rest = 0;\nif (ok) {\n  a[r][c] += t;\n  rest -= t;\n}«¦ else {\n  out += t;\n  rest -= t;\n}»\n"),
    ("counted as lost", Java, "class A { int out; void f(int s) { for (;;) {\n  if (off) «continue;¦{ out += s / 10; continue; }»\n  int t = s / 10;\n  a[r][c] += t;\n} } }"),
    ("tally", Python, "rest = s\nfor p in P:\n  if off:\n    out += s // p\n«¦    rest -= s // p\n»    continue\n  rest -= s // p\n"),
    ("multiply first", Cpp, "int t = «s / 100 * p[i]¦s * p[i] / 100»;"),
    ("multiply first", Python, "a = «s * (7 // 100)¦s * 7 // 100»\nb = «(s // 100) * 2¦s * 2 // 100»\n"),
    ("multiply first", JavaScript, "t = «Math.floor(s / 100) * p¦Math.floor(s * p / 100)»;"),
    ("wrap around", Cpp, "void f(int r, int c, int n) {\n  «r %= n¦r = (r % n + n) % n»;\n  «c %= n¦c = (c % n + n) % n»;\n}"),
    ("wrap around", Java, "class A { int f(int x, int s, int n) { return «(x + s) % n¦((x + s) % n + n) % n»; } }"),
    ("wrap around", Python, "def f(x, y, s, n): return «(x + s) % n, (y + s) % n¦(x + s - 1) % n + 1, (y + s - 1) % n + 1»\n"),
    ("wrap around", JavaScript, "let x = 0, y = 0;\n«if¦while» (x < 0) x += n;\n«if¦while» (y < 0) y += n;\n"),

    ("term dropped", C, "void f(int n) {\n  for (int r = 0; r < n« - 1¦»; r++)\n    for (int c = 0; c < n« - 1¦»; c++) g();\n}"),
    ("term added", Python, "way = [[0, 1]]\ndef f(r, c, d, s):\n  y = r + way[d][0]«¦ * s»\n  x = c + way[d][1]«¦ * s»\n"),
    ("sign", Python, "def f(a, r, c, y, x):\n  if «not ¦»a[r][c]: g()\n  while «not ¦»a[y][x]: h()\n"),
    ("statement moved", Python, "for a in b:\n«  f()\n  g()¦  g()\n  f()»\nwhile c:\n«  f()\n  g()¦  g()\n  f()»\n"),
];

fn wrong_and_right(example: &str) -> (String, String) {
    let parts = Vec::from_iter(example.split(['«', '¦', '»']));
    let without = |skipped| {
        parts.iter().enumerate().filter(|it| it.0 % 3 != skipped).map(|it| *it.1).collect()
    };
    (without(2), without(1))
}

#[test]
fn each_kind_mends_its_examples() {
    let mut unmended = Vec::new();
    for (name, _, proposer) in KINDS {
        let examples = Vec::from_iter(EXAMPLES.iter().filter(|it| it.0 == *name));
        assert!(!examples.is_empty(), "{name} has no example");
        for &&(_, syntax, example) in &examples {
            let (wrong, right) = wrong_and_right(example);
            let source = Source::parse(&wrong, syntax);
            let candidates = proposed(proposer, &Symbols::of(&source), &editable(source.root()));
            if !candidates.iter().any(|it| apply(&wrong, &it.edits()) == right) {
                unmended.push(example);
            }
        }
    }
    assert_eq!(unmended, [""; 0]);
}

#[test]
fn a_row_and_its_column_are_mended_together_before_either_alone() {
    let text = "def f(r, c, n):\n  return r <= n and c <= n\n";
    let source = Source::parse(text, Python);
    let mut texts =
        candidates(&source, &Suspects::default()).into_iter().map(|it| apply(text, &it.edits()));
    assert_eq!(texts.find(|it| it.contains(" < n")), Some(text.replace("<=", "<")));
}

#[test]
fn a_long_table_is_left_alone() {
    let source = Source::parse(&format!("a = [{}]\nb = 1\n", "1, ".repeat(9000)), Python);
    let count = candidates(&source, &Suspects::default()).len();
    assert!((1..500).contains(&count), "{count}");
}

#[test]
fn a_twin_is_first_put_where_the_order_of_the_names_wants_it() {
    for example in ["r += a\n«¦c += a\n»f()\n", "«¦r += a\n»c += a\nf()\n"] {
        let (wrong, right) = wrong_and_right(&format!("r, c = 0, 0\n{example}"));
        let source = Source::parse(&wrong, Python);
        let all = candidates(&source, &Suspects::default());
        let mut texts = all.iter().map(|it| apply(&wrong, &it.edits()));
        assert_eq!(texts.find(|it| it.contains("r += a") && it.contains("c += a")), Some(right));
    }
}

#[test]
fn arrays_grow_to_what_the_limits_need_if_the_failing_case_may_overflow_them() {
    let format = shark_rain::Rain::FORMAT;
    let ways = |syntax, text: &str, side, overflows_stack| {
        let (source, failing) = (Source::parse(text, syntax), format.shape(side, 1).unwrap());
        let ways = sizes::edits(&source, format, failing, overflows_stack);
        Vec::from_iter(ways.iter().map(|edits| apply(text, edits)))
    };
    for (syntax, example) in [
        (C, "int a[«50][50¦51][51»], p[10] = {1, 2};"),
        (C, "#define N «20¦50»\nint a[N][N], d[«50¦100»][2];"),
        (Cpp, "int a[50][50], d[101], r[«1000], c[1000¦2500], c[2500»];"),
        (Java, "class A { final int N = «30¦50»; int[][] a = new int[N][N]; }"),
        (Python, "a = [[0] * «30 for _ in range(30¦50 for _ in range(50»)]\n"),
        (JavaScript, "const q = new Array(«999¦2500»);"),
        (Cpp, "int a[50]; bool f(int x, int y) { return x < 50«¦ && y < 50» && a[y]; }"),
    ] {
        let (wrong, right) = wrong_and_right(example);
        assert_eq!(ways(syntax, &wrong, 50, false).first(), Some(&right));
        assert_eq!(ways(syntax, &wrong, 3, false), [""; 0]);
    }
    let deeper = ways(Python, "import sys\nf()\n", 50, true);
    assert_eq!(deeper, ["import sys\nsys.setrecursionlimit(10**5)\nf()\n"]);
}

#[test]
fn what_cannot_be_built_is_not_proposed() {
    let each = "class A { void f(int[] row, int sum) { for (int cell : row) sum += cell; } }";
    let endless = "class A { int f(int n) {\nwhile (true) {\nif (n > 3) return n;\nn++;\n}\n} }";
    let lambda = "class A { void f(int n, int m) {\nm = n;\ng(() -> h(n));\n} }";
    for (syntax, text, refused) in [
        (Java, lambda, &["n = ", "n += ", "n++"][..]),
        (Java, each, &["+= int"]),
        (Java, endless, &["(false)", ";\n} }"]),
        (Python, "n = 5\nr = c = n // 2\n", &["r += c =", "r = c +="]),
    ] {
        let source = Source::parse(text, syntax);
        for candidate in candidates(&source, &Suspects::default()) {
            let edited = apply(text, &candidate.edits());
            assert!(!refused.iter().any(|it| edited.contains(it)), "{edited}");
        }
    }
}
