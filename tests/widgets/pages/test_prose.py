from exil_widgets.pages.prose import OUTPUT_END, OUTPUT_START, finish


def test_prose_is_typeset_but_not_code_tags_or_outputs():
    kept = f"<code>a : 'b'</code><a title=\"l'un : x\"></a>{OUTPUT_START}<h2>d'or :</h2>{OUTPUT_END}"
    body = finish(f"<p>« L'épée » : 3 &lt; 5 %</p>{kept}")
    assert body.html == f"<p>«\u00a0L’épée\u00a0»\u00a0: 3 &lt; 5\u00a0%</p>{kept}"
    assert body.headings == ()


def test_anchors_are_ascii_and_unique():
    body = finish("<h2>Le <em>cœur</em> d'acier ?</h2><h3>Exemple</h3><h3>Exemple</h3>")
    assert [heading.anchor for heading in body.headings] == ["le-coeur-d-acier", "exemple", "exemple-2"]
