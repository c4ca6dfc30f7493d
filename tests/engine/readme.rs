#[test]
fn the_readme_shows_the_examples_that_are_run() {
    let readme = include_str!("../../README.md");
    assert!(readme.contains(include_str!("../../examples/c/hello.c")));
    let (_docstring, code) =
        include_str!("../../examples/python/hello.py").split_once("\n\n").unwrap();
    assert!(readme.contains(code));
}
