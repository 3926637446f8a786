use super::*;
use crate::source::Syntax::{self, Cpp, Java, JavaScript, Python};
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
    ("field", Cpp, "void f(pair<int, int> p) { g(p.«first¦second»); }"),
    ("row and column", Python, "def f(x, y, nx, ny):\n  g(x, y)\n  if «x > 0 < y¦nx > 0 < ny»: g(nx, ny)\n"),
    ("two swapped", Java, "class A { int[][] d = {«{0, 1}, {1, 0}¦{1, 0}, {0, 1}»}; }"),
    ("two swapped", Python, "def f(a, i, j): a«[i][j - 1]¦[j - 1][i]» = 0\n"),
    ("entry too many", Cpp, "int d[] = {0, «1, ¦»1, 0, -1};"),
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
    ("hidden global", Cpp, "int n; int main() { «int ¦»n = 4; }"),
    ("hidden global", Python, "n = 0\ndef f():\n«¦  global n\n»  n = 1\n"),
    ("statement deleted", Python, "for x in a:\n  f(x)\n«  break  # early\n¦»"),
    ("statement moved", Java, "class A { void f() {\n«  melt();\n  turn();\n¦  turn();\n  melt();\n»} }"),
    ("statement moved", Python, "for x in a:\n  f(x)\n«  ¦»g()\n"),
    ("bound", Python, "def f(r, n):\n  if «¦0 <= »r < n: g()\n"),
    ("bound", Cpp, "bool f(int r, int c) { return r < 0 || c < 0 || r >= 9«¦ || c >= 9»; }"),
    ("jump", Python, "for x in a:\n  if x:\n    f()\n«¦    break\n»"),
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
];

fn wrong_and_right(example: &str) -> (String, String) {
    let parts = Vec::from_iter(example.split(['«', '¦', '»']));
    ([parts[0], parts[1], parts[3]].concat(), [parts[0], parts[2], parts[3]].concat())
}

#[test]
fn each_kind_mends_its_examples() {
    let mut unmended = Vec::new();
    for kind in KINDS {
        let examples = Vec::from_iter(EXAMPLES.iter().filter(|it| it.0 == kind.name));
        assert!(!examples.is_empty(), "{} has no example", kind.name);
        for &&(_, syntax, example) in &examples {
            let (wrong, right) = wrong_and_right(example);
            let source = Source::parse(&wrong, syntax);
            let variables = Variables::of(&source);
            let mut proposals = Proposals::default();
            source.nodes().find_map(|node| (kind.at)(&variables, node, &mut proposals));
            if !proposals.candidates.iter().any(|it| apply(&wrong, &it.edits()) == right) {
                unmended.push(example);
            }
        }
    }
    assert_eq!(unmended, [""; 0]);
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
fn room_is_made_only_where_the_failing_case_lacks_it() {
    let larger = |text, side| {
        let ways = room::within_arrays(&Source::parse(text, Cpp), side, 50);
        ways.first().map(|edits| apply(text, edits))
    };
    assert_eq!(larger("int a[50][50];", 50).unwrap(), "int a[51][51];");
    assert_eq!(larger("#define N 20\n", 30).unwrap(), "#define N 50\n");
    assert_eq!(larger("int a[50][50];", 5), None);
    let lopsided = "int a[50]; bool f(int x, int y) { return x < 50 && a[y]; }";
    assert!(larger(lopsided, 50).unwrap().contains("x < 50 && y < 50 && a[y]"));
    let text = "import sys\nf()\n";
    let deeper = apply(text, &room::deeper_stack(&Source::parse(text, Python)));
    assert_eq!(deeper, "import sys\nsys.setrecursionlimit(10**5)\nf()\n");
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
