//! Each kind of fault has its edit among those that are tried.

use ricochet_solver::Problem;

use super::super::change::edited;
use super::super::syntax::Tree;
use crate::stress::dialect::Dialect::{self, *};

/// `text` has `«faulty¦right»` in each place that the edit changes.
#[track_caller]
fn mends(dialect: Dialect, text: &str) {
    let side = |side: usize| {
        let parts = text.split(['«', '»']).enumerate();
        String::from_iter(
            parts.map(|(at, part)| part.splitn(1 + at % 2, '¦').nth(side * (at % 2)).unwrap()),
        )
    };
    let tree = Tree::parse(&side(0), dialect).unwrap();
    let edits = super::all(&tree, Problem::from_id("boj-13460").unwrap());
    assert!(edits.iter().any(|it| edited(&tree, &it.changes) == side(1)), "{}", side(1));
}

#[test]
fn cells_that_count_as_floor() {
    mends(Python, "while a[r][c] in ('.', 'O'«¦, 'R'»): r += 1\n");
    mends(Python, "while «¦r >= 0 and c >= 0 and »a[r][c] != 'D': r -= 1\n");
    mends(Javascript, "while (a[r][c] «=== 0¦!== 1») r++;");
}

#[test]
fn slips_between_the_axes() {
    mends(Cpp, "void f(int i, int j) { y = «j¦i», x = «i¦j»; }");
    mends(Cpp, "int N, M; bool f(int y) { return y >= «N¦M»; }");
    mends(Python, "n, m = size\nfar = «n + m¦n * m»\n");
}

#[test]
fn answers_that_are_lost_or_given_unturned() {
    mends(Python, "best = -1\nif won:\n    best = «k¦k if best == -1 or k < best else best»\n");
    mends(Javascript, "let ok = false; for (d of ways) ok = «go(d)¦ok || go(d)»;");
    mends(Cpp, "int f() { int a = BIG; cout << «a¦(a == BIG ? -1 : a)» << endl; }");
    mends(Javascript, "function f(k) { return «k¦(k > 10 ? -1 : k)»; }");
}

#[test]
fn visits_of_one_marble() {
    mends(Python, "rx, bx = at\nif «rx¦(rx, bx)» not in seen:\n    seen.add(«rx¦(rx, bx)»)\n");
    let body = "void f(int rx, int ry, int bx, int by) { if (!v[rx][ry]«¦[bx][by]») v[rx][ry]«¦[bx][by]» = true; }";
    mends(Cpp, &format!("bool v[10][10]«¦[10][10]»; {body}"));
    mends(
        Java,
        &format!("class A {{ boolean[][]«¦[][]» v = new boolean[n][m]«¦[n][m]»; {body} }}"),
    );
    let around =
        |open: &str, close: &str| format!("«¦{}»ROWS«¦{}»", open.repeat(2), close.repeat(2));
    mends(
        Python,
        &format!(
            "rx, ry, bx, by = at\nv = {}\nif v[rx][ry]«¦[bx][by]»: pass\n",
            around("[", " for _ in range(10)]")
        ),
    );
}

#[test]
fn the_order_of_a_search() {
    mends(Python, "if p not in dist«¦ or d < dist[p]»:\n    dist[p] = d\n");
    mends(
        Javascript,
        "for (let i = 0«¦, size = q.length»; i < «q.length¦size»; i++) { q.push(i); }",
    );
    mends(Cpp, "using namespace std; priority_queue<int«¦, vector<int>, greater<>»> q;");
}

#[test]
fn jumps() {
    mends(Cpp, "void f() { switch (d) { case 0: x++;«¦ break;» case 1: y++; } }");
    mends(Java, "class A { int f() { while (a) { if (b) «return -1;¦continue;» } return 0; } }");
    mends(Python, "for d in ways:\n    if lost:\n        «print(-1)\n        exit()¦continue»\n");
    let red = "while (a[r]) { r++; if (a[r] > 1) break; }";
    mends(Javascript, &format!("{red} while (a[b]) {{ b++;«¦ if (a[b] > 1) break;» }}"));
}

#[test]
fn a_test_leaves_the_end_of_its_loop() {
    mends(Python, "while a:\n    x += 1\n«    ¦»if won:\n«    ¦»    print(k)\nrest()\n");
}

#[test]
fn a_macro_for_a_loop_hides_nothing() {
    let head = "#define rep(i, n) for (int i = 0; i < n; i++)\n";
    mends(Cpp, &format!("{head}void f() {{ rep(d, size(a)) {{ if (b) «return;¦continue;» }} }}"));
}
