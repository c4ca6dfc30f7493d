### sudokit in German.
### Model-translated from en.ftl, and not reviewed by a native speaker.

# Forms. With none, a name is in the nominative.
#   Groups: akk, dat, gen ("von Zeile 4", "des 17er-Käfigs") and in ("in Zeile 4", "im 17er-Käfig").
#   Clues: akk and dat. Candidates: dat.
#   The noun- messages: der, jeden, kein and keinem, each named for its masculine.

language-code = de

list-comma = { ", " }
list-and = { " und " }
list-or = { " oder " }
list-then = { ", dann " }
list-wide-and = { " sowie " }
list-clauses = { "; " }
list-sentences = { " " }

cell-name = Z{ $row }S{ $column }
noun-region = { $form ->
    [der] das Gebiet
    [jeden] jedes Gebiet
    [kein] kein Gebiet
    [keinem] keinem Gebiet
   *[other] Gebiet
}
group-region = { $form ->
    [gen] von Gebiet { $number }
    [in] in Gebiet { $number }
   *[other] Gebiet { $number }
}
group-regions = { $form ->
    [dat] den Gebieten { $numbers }
    [gen] der Gebiete { $numbers }
    [in] in den Gebieten { $numbers }
   *[other] die Gebiete { $numbers }
}
noun-box = { $form ->
    [der] der Block
    [jeden] jeden Block
    [kein] kein Block
    [keinem] keinem Block
   *[other] Block
}
group-box = { $form ->
    [gen] von Block { $number }
    [in] in Block { $number }
   *[other] Block { $number }
}
group-boxes = { $form ->
    [dat] den Blöcken { $numbers }
    [gen] der Blöcke { $numbers }
    [in] in den Blöcken { $numbers }
   *[other] die Blöcke { $numbers }
}
noun-column = { $form ->
    [der] die Spalte
    [jeden] jede Spalte
    [kein] keine Spalte
    [keinem] keiner Spalte
   *[other] Spalte
}
group-column = { $form ->
    [gen] von Spalte { $number }
    [in] in Spalte { $number }
   *[other] Spalte { $number }
}
group-columns = { $form ->
    [dat] den Spalten { $numbers }
    [gen] der Spalten { $numbers }
    [in] in den Spalten { $numbers }
   *[other] die Spalten { $numbers }
}
noun-row = { $form ->
    [der] die Zeile
    [jeden] jede Zeile
    [kein] keine Zeile
    [keinem] keiner Zeile
   *[other] Zeile
}
group-row = { $form ->
    [gen] von Zeile { $number }
    [in] in Zeile { $number }
   *[other] Zeile { $number }
}
group-rows = { $form ->
    [dat] den Zeilen { $numbers }
    [gen] der Zeilen { $numbers }
    [in] in den Zeilen { $numbers }
   *[other] die Zeilen { $numbers }
}
noun-diagonal = { $form ->
    [der] die Diagonale
    [jeden] jede Diagonale
    [kein] keine Diagonale
    [keinem] keiner Diagonale
   *[other] Diagonale
}
group-diagonal = { $form ->
    [gen] von Diagonale { $number }
    [in] in Diagonale { $number }
   *[other] Diagonale { $number }
}
group-diagonals = { $form ->
    [dat] den Diagonalen { $numbers }
    [gen] der Diagonalen { $numbers }
    [in] in den Diagonalen { $numbers }
   *[other] die Diagonalen { $numbers }
}
noun-window = { $form ->
    [der] das Fenster
    [jeden] jedes Fenster
    [kein] kein Fenster
    [keinem] keinem Fenster
   *[other] Fenster
}
group-window = { $form ->
    [gen] von Fenster { $number }
    [in] in Fenster { $number }
   *[other] Fenster { $number }
}
group-windows = { $form ->
    [dat] den Fenstern { $numbers }
    [gen] der Fenster { $numbers }
    [in] in den Fenstern { $numbers }
   *[other] die Fenster { $numbers }
}
noun-extra-house = { $form ->
    [der] das Zusatzhaus
    [jeden] jedes Zusatzhaus
    [kein] kein Zusatzhaus
    [keinem] keinem Zusatzhaus
   *[other] Zusatzhaus
}
group-extra-house = { $form ->
    [gen] von Zusatzhaus { $number }
    [in] in Zusatzhaus { $number }
   *[other] Zusatzhaus { $number }
}
group-extra-houses = { $form ->
    [dat] den Zusatzhäusern { $numbers }
    [gen] der Zusatzhäuser { $numbers }
    [in] in den Zusatzhäusern { $numbers }
   *[other] die Zusatzhäuser { $numbers }
}
noun-cage = { $form ->
    [der] der Käfig
    [jeden] jeden Käfig
    [kein] kein Käfig
    [keinem] keinem Käfig
   *[other] Käfig
}
group-cage = { $form ->
    [gen] von Käfig { $number }
    [in] in Käfig { $number }
   *[other] Käfig { $number }
}
group-cages = { $form ->
    [dat] den Käfigen { $numbers }
    [gen] der Käfige { $numbers }
    [in] in den Käfigen { $numbers }
   *[other] die Käfige { $numbers }
}
variant-diagonal = Diagonal
variant-windoku = Windoku
variant-jigsaw = Chaos
variant-killer = Killer
variant-extra-house = Zusatzhaus
variant-clues = Bedingungen
variant-disjoint = Disjunkt

fault-off-board = enthält Feld { $cell }, das außerhalb des Gitters liegt: Die Felder zählen von 0 bis { $last }
fault-cell-count = hat { $found } { $found-count ->
    [one] Feld
   *[other] Felder
}, braucht aber { $needed }
fault-twice = nennt { $cell } zweimal
fault-gap = ist unterbrochen: { $first } und { $second } berühren sich nicht
fault-apart = liegt zwischen { $first } und { $second }, die keine Nachbarn sind
fault-place = muss auf { $place } liegen
fault-no-value = braucht einen Wert
fault-needless = darf { $what } haben
fault-value = hat den Wert { $value }, erlaubt sind aber { $least } bis { $most }
fault-digit = enthält die Ziffer { $digit }, aber die Ziffern des Gitters gehen von 1 bis { $size }
fault-impossible = lässt sich mit den Ziffern von 1 bis { $size } nicht erfüllen

needless-cells = keine Felder
needs-two-or-more = mindestens 2
needs-one-or-more = mindestens 1
needs-two = 2
needs-four = 4
place-corner = den vier Feldern um eine Ecke
place-row-or-column = einer ganzen Zeile oder Spalte (der Reihe nach)
place-diagonal = einer Diagonale von Rand zu Rand (der Reihe nach)

needless-value = keinen Wert
needless-digits = keine Ziffern

limit-clues = Bedingungen
limit-clue-cells = Felder in seinen Bedingungen
limit-clue-digits = Ziffern in seinen Bedingungen
limit-extra-houses = Zusatzhäuser

layout-size = die Größe { $size } ist nicht möglich: Die Größen gehen von 4 bis 25
layout-box-height = Blöcke der Höhe { $height } gehen in einem { $size }x{ $size }-Gitter nicht auf
layout-no-boxes = ein { $size }x{ $size }-Gitter hat keine rechteckigen Blöcke und braucht daher Chaos-Gebiete
layout-no-windows = ein { $size }x{ $size }-Gitter hat keine rechteckigen Blöcke und daher keine Fenster
layout-map-length = der Gebietsplan hat { $found } { $found-count ->
    [one] Feld
   *[other] Felder
}, das Gitter aber { $expected }
layout-no-region = { $cell } liegt in keinem Gebiet
layout-off-board = { $group } enthält Feld { $cell }, das außerhalb des Gitters liegt: Die Felder zählen von 0 bis { $last }
layout-twice = { $group } nennt { $cell } zweimal
layout-house-size = { $group } hat { $found } { $found-count ->
    [one] Feld
   *[other] Felder
}, braucht aber { $size }
layout-overlap = { $group } überschneidet sich in { $cell } mit { $other-dat }
layout-cage-size = Käfig { $number } hat { $found } Felder, erlaubt sind aber 1 bis { $size }
layout-sum = Käfig { $number } bei { $start } kann nicht die Summe { $sum } haben: Seine Felder ergeben { $least } bis { $most }
layout-too-many = ein Layout hat höchstens { $most } { $what }
layout-unknown-rule = Bedingung { $number } ist von der Art { $kind }, und eine solche Regel kennt sudokit nicht
layout-clue = Bedingung { $number } ({ $kind }) { $fault }
layout-fixed = ein Layout hat schon { $part-jeden }
layout-value = nur ein Käfig hat eine Summe, aber { $part-kein }
layout-unfinished = das Chaos-Sudoku hat erst { $found } seiner { $size } Gebiete: { $cell } liegt in keinem
layout-none-chosen = { $part-der } lässt sich nicht entfernen: Es wurde kein Feld angegeben
layout-not-in = { $cell } liegt in { $part-keinem }
layout-not-in-one = { $part-kein } enthält sowohl { $cell } als auch alle anderen Felder
layout-no-clue = das Gitter hat keine solche Bedingung der Art { $kind }
layout-other-value = { $part-der } bei { $cell } hat nicht die Summe { $value }

rule-name-arrow = Pfeil
rule-noun-arrow = { $form ->
    [akk] den Pfeil
    [dat] dem Pfeil
   *[other] der Pfeil
}
rule-arrow = Die Ziffern auf einem Pfeil ergeben zusammen die Zahl in seinem Kreis. Die Ziffern in einem länglichen Kreis werden als eine Zahl gelesen.
rule-idea-arrow = Die Ziffern auf { $clue-dat } ergeben zusammen die Zahl in seinem Kreis.
lesson-rule-arrow = Überlege, wie viel ein Pfeil mindestens ergibt. Drei Felder in einem Block müssen verschieden sein, ergeben also mindestens 1+2+3, und im Kreis steht 6 oder mehr. Sehr groß kann die Zahl im Kreis aber auch nicht sein, darum stehen auf einem langen Pfeil nur kleine Ziffern.
fault-arrow-no-shaft = hat kein Feld außerhalb ihres Kreises
fault-arrow-pill = hat einen länglichen Kreis, der nicht gerade verläuft

rule-name-between = Zwischenlinie
rule-noun-between = { $form ->
    [dat] der Zwischenlinie
   *[other] die Zwischenlinie
}
rule-between = Jede Ziffer auf einer Zwischenlinie ist größer als die Ziffer im einen ihrer Kreise und kleiner als die im anderen.
rule-idea-between = Jede Ziffer auf { $clue-dat } ist größer als die im einen Kreis und kleiner als die im anderen.
lesson-rule-between = Die kleinste und die größte Ziffer stehen nie auf einer Zwischenlinie, sondern höchstens in ihren Kreisen. Mehrere Felder der Linie, die einander sehen, treiben die Ziffern der Kreise auseinander. Finde heraus, welcher Kreis die kleinere hat, dann ist die Linie fast wie ein Thermometer.

rule-name-cage = Käfig ohne Summe
rule-noun-cage = { $form ->
    [akk] den Käfig ohne Summe
    [dat] dem Käfig ohne Summe
   *[other] der Käfig ohne Summe
}
rule-cage = In einem gestrichelten Käfig wiederholt sich keine Ziffer, auch wenn er keine Summe hat.
rule-idea-cage = In einem Käfig wiederholt sich keine Ziffer.
lesson-rule-cage = Die Felder eines Käfigs ohne Summe sehen einander wie die eines Hauses, aber der Käfig muss nicht jede Ziffer enthalten. Suche eines seiner Felder, das aus einem Block herausragt: Dessen Ziffer muss irgendwo im Rest dieses Blocks stehen.

rule-name-anti-knight = Anti-Springer
rule-noun-anti-knight = { $form ->
    [dat] der Anti-Springer-Regel
   *[other] die Anti-Springer-Regel
}
rule-anti-knight = Felder, die einen Springerzug voneinander entfernt sind, enthalten nie dieselbe Ziffer.
rule-idea-anti-knight = Felder, die einen Springerzug voneinander entfernt sind, enthalten verschiedene Ziffern.
lesson-rule-anti-knight = Eine Ziffer sperrt zusätzlich bis zu acht Felder, die einen Springerzug entfernt sind. Prüfe sie also immer mit, wenn du Plätze für die Ziffer suchst. Hat ein Block zwei oder drei Plätze für eine Ziffer, suche ein Feld, das sie alle sieht, in gerader Linie oder per Springerzug.
rule-name-anti-king = Anti-König
rule-noun-anti-king = { $form ->
    [dat] der Anti-König-Regel
   *[other] die Anti-König-Regel
}
rule-anti-king = Felder, die sich an einer Ecke berühren, enthalten nie dieselbe Ziffer.
rule-idea-anti-king = Felder, die sich an einer Ecke berühren, enthalten verschiedene Ziffern.
lesson-rule-anti-king = Die Anti-König-Regel wirkt sich nur über Blockgrenzen hinweg aus. Muss eine Ziffer in einem von wenigen Feldern an einer Grenze stehen, entfällt sie in den Feldern auf der anderen Seite, die sie alle berühren.

rule-name-clone = Klon
rule-noun-clone = { $form ->
    [akk] den Klon
    [dat] dem Klon
   *[other] der Klon
}
rule-clone = Zwei gleich gefärbte Bereiche enthalten dieselben Ziffern an denselben Stellen.
rule-idea-clone = { CAPITAL($clue) } hat in beiden Bereichen dieselben Ziffern an denselben Stellen.
lesson-rule-clone = Behandle ein Feld eines Klons und seinen Zwilling wie ein einziges Feld, das an zwei Stellen liegt. Es verliert alles, was eine der beiden Stellen sieht, und eine Ziffer, die nicht in den einen Bereich passt, passt auch nicht in den anderen.
needs-two-halves = zwei gleich lange Hälften

rule-name-entropic = Entropielinie
rule-noun-entropic = { $form ->
    [dat] der Entropielinie
   *[other] die Entropielinie
}
rule-entropic = Je drei aufeinanderfolgende Felder einer pfirsichfarbenen Entropielinie enthalten eine Ziffer aus dem unteren, eine aus dem mittleren und eine aus dem oberen Drittel.
rule-idea-entropic = Je drei aufeinanderfolgende Felder auf { $clue-dat } enthalten eine kleine, eine mittlere und eine große Ziffer; diese Sorten kehren also in fester Reihenfolge wieder.
lesson-rule-entropic = Im 9x9-Gitter gelten 1 bis 3 als klein, 4 bis 6 als mittel und 7 bis 9 als groß. Jedes dritte Feld einer Entropielinie ist von derselben Sorte. Teile die Felder also zuerst in drei Gruppen ein, und frage erst dann nach den einzelnen Ziffern.
fault-entropic-size = braucht ein Gitter, dessen Ziffern sich in drei gleich große Drittel teilen lassen

rule-name-greater-than = Größer als
rule-noun-greater-than = { $form ->
    [dat] dem Vergleichszeichen
   *[other] das Vergleichszeichen
}
rule-greater-than = Ein Vergleichszeichen zwischen zwei Feldern zeigt mit der Spitze auf die kleinere Ziffer.
rule-idea-greater-than = { CAPITAL($clue) } zeigt mit der Spitze auf die kleinere Ziffer.
lesson-rule-greater-than = Folge den Zeichen von Feld zu Feld wie einem Thermometer. Die kleinste Ziffer eines Hauses steht nie an der offenen Seite eines Zeichens und die größte nie an einer Spitze. Suche also zuerst die Plätze dieser beiden.

rule-name-difference = Weißer Punkt
rule-noun-difference = { $form ->
    [akk] den weißen Punkt
    [dat] dem weißen Punkt
   *[other] der weiße Punkt
}
rule-difference = Die Ziffern zu beiden Seiten eines weißen Punkts unterscheiden sich um { $value }.
rule-idea-difference = Die Ziffern neben { $clue-dat } unterscheiden sich um { $value }.
lesson-rule-difference = Eine Ziffer neben einem weißen Punkt lässt ihrem Nachbarn höchstens zwei Möglichkeiten. Bei der üblichen Differenz von 1 ist eine Seite ungerade und die andere gerade. Mehrere Punkte hintereinander in einem Haus ergeben eine Folge, die durchgehend steigt oder fällt.
rule-name-ratio = Schwarzer Punkt
rule-noun-ratio = { $form ->
    [akk] den schwarzen Punkt
    [dat] dem schwarzen Punkt
   *[other] der schwarze Punkt
}
rule-ratio = Von den Ziffern zu beiden Seiten eines schwarzen Punkts ist die eine das { $value ->
    [2] Doppelte
   *[other] { $value }-Fache
} der anderen.
rule-idea-ratio = Von den Ziffern neben { $clue-dat } ist die eine das { $value ->
    [2] Doppelte
   *[other] { $value }-Fache
} der anderen.
lesson-rule-ratio = Im 9x9-Gitter erlaubt ein schwarzer Punkt nur 1 und 2, 2 und 4, 3 und 6 oder 4 und 8. Die 5, 7 und 9 stehen also nie daneben. Zwei Punkte hintereinander in einem Haus ergeben 1, 2, 4 oder 2, 4, 8.
rule-name-non-consecutive = Nicht aufeinanderfolgend
rule-noun-non-consecutive = { $form ->
    [dat] der Regel „Nicht aufeinanderfolgend“
   *[other] die Regel „Nicht aufeinanderfolgend“
}
rule-non-consecutive = Felder mit einer gemeinsamen Kante enthalten nie aufeinanderfolgende Ziffern.
rule-idea-non-consecutive = Felder mit einer gemeinsamen Kante enthalten nie aufeinanderfolgende Ziffern.
lesson-rule-non-consecutive = Eine Ziffer schließt die nächstgrößere und die nächstkleinere in ihren vier Nachbarfeldern aus. Auch Kandidaten tun das: Ein Feld, das 4 oder 5 ist, schließt beide in seinen Nachbarn aus. Und hat ein Block seine 5 in einem von zwei Nachbarfeldern, ist keines der beiden 4 oder 6.
rule-name-negative-difference = Alle weißen Punkte gegeben
rule-noun-negative-difference = { $form ->
    [dat] der Regel „Alle weißen Punkte gegeben“
   *[other] die Regel „Alle weißen Punkte gegeben“
}
rule-negative-difference = Haben Felder eine gemeinsame Kante ohne Punkt, unterscheiden sich ihre Ziffern nicht um { $value }.
rule-idea-negative-difference = Nachbarn ohne Punkt dazwischen unterscheiden sich nicht um { $value }.
lesson-rule-negative-difference = Sind alle weißen Punkte gegeben, ist auch eine Kante ohne Punkt eine Bedingung. Wenn du eine Ziffer einträgst, streiche aus jedem Nachbarn ohne Punkt die Ziffern, die ein weißer Punkt erlauben würde.
rule-name-negative-ratio = Alle schwarzen Punkte gegeben
rule-noun-negative-ratio = { $form ->
    [dat] der Regel „Alle schwarzen Punkte gegeben“
   *[other] die Regel „Alle schwarzen Punkte gegeben“
}
rule-negative-ratio = Haben Felder eine gemeinsame Kante ohne Punkt, ist keine der beiden Ziffern das { $value ->
    [2] Doppelte
   *[other] { $value }-Fache
} der anderen.
rule-idea-negative-ratio = Von zwei Nachbarn ohne Punkt dazwischen ist keiner das { $value ->
    [2] Doppelte
   *[other] { $value }-Fache
} des anderen.
lesson-rule-negative-ratio = Sind alle schwarzen Punkte gegeben, ist auch eine Kante ohne Punkt eine Bedingung. Wenn du eine Ziffer einträgst, streiche ihre Hälfte und ihr Doppeltes aus jedem Nachbarn ohne Punkt.
variant-kropki = Kropki

rule-name-little-killer = Kleiner Killer
rule-noun-little-killer = { $form ->
    [akk] den Kleinen Killer
    [dat] dem Kleinen Killer
   *[other] der Kleine Killer
}
rule-little-killer = Eine Zahl mit schrägem Pfeil ist die Summe der Diagonale, in die der Pfeil zeigt. Dort dürfen sich Ziffern wiederholen.
rule-idea-little-killer = Die Ziffern auf { $clue-dat } ergeben zusammen { $value }.
lesson-rule-little-killer = Beginne mit den kurzen Diagonalen und mit sehr großen oder sehr kleinen Summen. Auf einem Kleinen Killer dürfen sich Ziffern wiederholen, aber nicht innerhalb eines Blocks. Rechne also aus, wie viel seine Felder in jedem Block mindestens und höchstens ergeben.

rule-name-maximum = Maximum
rule-noun-maximum = { $form ->
    [dat] der Regel für Maximumfelder
   *[other] die Regel für Maximumfelder
}
rule-maximum = Ein gefärbtes Feld mit Zeichen, die nach außen zeigen, ist größer als jedes Feld, auf das sie zeigen.
rule-idea-maximum = Ein Maximumfeld ist größer als jedes Feld, auf das seine Zeichen zeigen.
lesson-rule-maximum = Kein Feld neben einem Maximum enthält die größte Ziffer. Das Maximum muss alle diese Nachbarn übertreffen. Sehen mehrere von ihnen einander, kann es also nicht klein sein.
rule-name-minimum = Minimum
rule-noun-minimum = { $form ->
    [dat] der Regel für Minimumfelder
   *[other] die Regel für Minimumfelder
}
rule-minimum = Ein gefärbtes Feld mit Zeichen, die nach innen zeigen, ist kleiner als jedes Feld, von dem sie herkommen.
rule-idea-minimum = Ein Minimumfeld ist kleiner als jedes Feld, von dem seine Zeichen herkommen.
lesson-rule-minimum = Kein Feld neben einem Minimum enthält die kleinste Ziffer. Das Minimum muss kleiner sein als alle diese Nachbarn. Sehen mehrere von ihnen einander, kann es also nicht groß sein.
variant-min-max = Min-Max

rule-name-modular = Modulo-Linie
rule-noun-modular = { $form ->
    [dat] der Modulo-Linie
   *[other] die Modulo-Linie
}
rule-modular = Je { $value } aufeinanderfolgende Felder einer türkisen oder roten Modulo-Linie enthalten Ziffern, die beim Teilen durch { $value } verschiedene Reste lassen.
rule-idea-modular = Je { $value } aufeinanderfolgende Felder auf { $clue-dat } lassen beim Teilen durch { $value } verschiedene Reste; die Reste kehren also in fester Reihenfolge wieder.
lesson-rule-modular = Im 9x9-Gitter teilt eine Modulo-Linie die Ziffern in 147, 258 und 369 ein, und jedes dritte Feld ist von derselben Sorte. Eine einzige Ziffer verrät dir die Sorte für ein Drittel der Linie. Auf einer Paritätslinie gibt es zwei Sorten: ungerade und gerade.

rule-name-odd = Ungerade
rule-noun-odd = { $form ->
    [dat] der Regel für ungerade Felder
   *[other] die Regel für ungerade Felder
}
rule-odd = Ein Feld mit grauem Kreis enthält eine ungerade Ziffer.
rule-idea-odd = Ein Feld mit grauem Kreis ist ungerade.
lesson-rule-odd = Zähle die grauen Kreise eines Hauses. Sind es so viele, wie noch ungerade Ziffern fehlen, sind alle seine anderen leeren Felder gerade.
rule-name-even = Gerade
rule-noun-even = { $form ->
    [dat] der Regel für gerade Felder
   *[other] die Regel für gerade Felder
}
rule-even = Ein Feld mit grauem Quadrat enthält eine gerade Ziffer.
rule-idea-even = Ein Feld mit grauem Quadrat ist gerade.
lesson-rule-even = Zähle die grauen Quadrate eines Hauses. Im 9x9-Gitter gibt es nur vier gerade Ziffern. Hat ein Haus vier Quadrate, sind also alle seine anderen Felder ungerade.
variant-odd-even = Gerade-Ungerade

rule-name-palindrome = Palindrom
rule-noun-palindrome = { $form ->
    [dat] dem Palindrom
   *[other] das Palindrom
}
rule-palindrome = Die Ziffern auf einer grauen Linie ohne Kugel lesen sich von beiden Enden aus gleich.
rule-idea-palindrome = Die Ziffern auf { $clue-dat } lesen sich von beiden Enden aus gleich.
lesson-rule-palindrome = Ordne dem ersten Feld eines Palindroms das letzte zu, dem zweiten das vorletzte und so weiter. Die Felder eines Paars enthalten dieselbe Ziffer, also verliert jedes alles, was das andere sieht.

rule-name-quadruple = Quadrupel
rule-noun-quadruple = { $form ->
    [dat] dem Quadrupel
   *[other] das Quadrupel
}
rule-quadruple = Die Ziffern in einem Kreis auf einer Ecke kommen alle in den vier Feldern um ihn herum vor.
rule-idea-quadruple = Die vier Felder um { $clue-akk } enthalten jede Ziffer, die es nennt.
lesson-rule-quadruple = Jede Ziffer eines Quadrupels hat höchstens vier Plätze. Steht sie schon in einer Zeile oder Spalte der vier Felder, kommt sie in die andere und entfällt in deren Rest. Sind vier Ziffern genannt, enthalten die Felder nichts anderes.
fault-quadruple-digits = muss 1 bis 4 Ziffern nennen
fault-quadruple-repeats = nennt eine Ziffer dreimal, aber ihre Felder liegen in zwei Zeilen

rule-name-region-sum = Gebietssummenlinie
rule-noun-region-sum = { $form ->
    [dat] der Gebietssummenlinie
   *[other] die Gebietssummenlinie
}
rule-region-sum = Die Blockgrenzen teilen eine blaue Gebietssummenlinie in Abschnitte, die alle dieselbe Summe haben.
rule-idea-region-sum = Auf { $clue-dat } hat jeder Abschnitt, der in einem Block liegt, dieselbe Summe.
lesson-rule-region-sum = Vergleiche den längsten Abschnitt einer Gebietssummenlinie mit dem kürzesten. Drei Felder in einem Block ergeben mindestens 6. Ein Abschnitt aus einem Feld ist dann also 6 oder mehr, und die drei sind klein. Sobald du die Summe kennst, ist jeder Abschnitt ein kleiner Käfig.

rule-name-renban = Renban
rule-noun-renban = { $form ->
    [dat] der Renban-Linie
   *[other] die Renban-Linie
}
rule-renban = Eine rosa Renban-Linie enthält aufeinanderfolgende Ziffern in beliebiger Reihenfolge und ohne Wiederholung.
rule-idea-renban = Die Ziffern auf { $clue-dat } bilden eine lückenlose Folge, in beliebiger Anordnung.
lesson-rule-renban = Liste die Folgen auf, die auf eine Renban-Linie passen, und suche die Ziffern, die in allen vorkommen. Fünf Felder enthalten im 9x9-Gitter immer eine 5; ein Feld, das die ganze Linie sieht, ist also keine 5. Eine Ziffer auf der Linie hält die anderen in ihrer Nähe.

rule-name-sandwich = Sandwich
rule-noun-sandwich = { $form ->
    [dat] dem Sandwich
   *[other] das Sandwich
}
rule-sandwich = Eine einfache Zahl am Rand des Gitters ist die Summe der Ziffern, die in ihrer Zeile oder Spalte zwischen der 1 und der { $size } stehen.
rule-idea-sandwich = { CAPITAL($clue) } hat zwischen seinen Brotscheiben, der 1 und der { $size }, die Summe { $value }.
lesson-rule-sandwich = Suche bei einem Sandwich erst die Brotscheiben, dann den Belag. Die Summe verrät, wie viele Felder dazwischen liegen können: Bei 0 stehen sie nebeneinander, und eine große Summe drängt sie an die Enden. Markiere die Felder, die keine Brotscheibe sein können.

rule-name-skyscraper = Hochhaus
rule-noun-skyscraper = { $form ->
    [akk] die Hochhaus-Bedingung
    [dat] der Hochhaus-Bedingung
   *[other] die Hochhaus-Bedingung
}
rule-skyscraper = Eine Zahl in einem Quadrat am Rand des Gitters gibt an, wie viele Ziffern von dieser Seite aus zu sehen sind. Dabei verdeckt eine größere Ziffer jede kleinere hinter ihr.
rule-idea-skyscraper = { CAPITAL($clue) } besagt: Von ihrer Seite aus ist die Anzahl der Ziffern, die größer sind als alle davor, genau { $value }.
lesson-rule-skyscraper = Bei einer Hochhaus-Bedingung von 1 steht die größte Ziffer vorn. Eine größere Bedingung drängt die großen Ziffern nach hinten, wie ein Thermometer: Damit vier zu sehen sind, darf die größte nicht in den ersten drei Feldern stehen.

rule-name-table = Sonderregel
rule-noun-table = { $form ->
    [dat] der Sonderregel
   *[other] die Sonderregel
}
rule-table = Für Felder mit kleinen verbundenen Quadraten gilt eine Sonderregel, die dort nur bestimmte Ziffern zusammen erlaubt.
rule-idea-table = Eine Sonderregel erlaubt in diesen Feldern nur bestimmte Ziffern zusammen.
lesson-rule-table = Eine Sonderregel zählt auf, wie ihre Felder gefüllt werden können. Verwirf jede Möglichkeit mit einer Ziffer, die in ihrem Feld schon ausgeschlossen ist. Ein Kandidat, der in keiner der übrigen vorkommt, kann weg.
fault-table-rows = braucht mindestens eine Ziffernreihe, mit einer Ziffer für jedes Feld

rule-name-thermometer = Thermometer
rule-noun-thermometer = { $form ->
    [dat] dem Thermometer
   *[other] das Thermometer
}
rule-thermometer = Auf einem grauen Thermometer steigen die Ziffern von der Kugel bis zur Spitze an.
rule-idea-thermometer = Auf { $clue-dat } steigen die Ziffern an, also hat jede Stelle darauf ihren Wertebereich.
lesson-rule-thermometer = Jedes Feld eines Thermometers muss Platz für die Felder davor und danach lassen. Bei fünf Feldern im 9x9-Gitter ist die Kugel 1 bis 5, das nächste Feld 2 bis 6 und so weiter. Eine Ziffer darauf engt die Bereiche auf beiden Seiten ein. Beginne also mit dem längsten Thermometer.

rule-name-whisper = Flüsterlinie
rule-noun-whisper = { $form ->
    [dat] der Flüsterlinie
   *[other] die Flüsterlinie
}
rule-whisper = Nachbarn auf einer grünen oder orangen Flüsterlinie unterscheiden sich um mindestens { $value }.
rule-idea-whisper = Nachbarn auf { $clue-dat } unterscheiden sich um mindestens { $value }; eine kleine Ziffer braucht also große Nachbarn und eine große kleine.
lesson-rule-whisper = Im 9x9-Gitter ist bei einer Differenz von 5 kein Feld der Linie eine 5, und kleine und große Ziffern wechseln sich ab. Eine einzige Ziffer verrät dir also, welche Felder groß sind. Eine 4 kann nur neben der 9 stehen und eine 6 nur neben der 1; keine der beiden passt daher zwischen zwei Felder, die einander sehen.

rule-name-x-sum = X-Summe
rule-noun-x-sum = { $form ->
    [dat] der X-Summe
   *[other] die X-Summe
}
rule-x-sum = Eine Zahl in einem Kreis am Rand des Gitters ist die Summe der ersten X Ziffern von dieser Seite aus, wobei X die erste dieser Ziffern ist.
rule-idea-x-sum = Bei { $clue-dat } gibt die erste Ziffer an, wie viele Felder zusammen { $value } ergeben.
lesson-rule-x-sum = Überlege, was die erste Ziffer einer X-Summe sein kann. Sie zählt zur Summe, und die Ziffern danach müssen alle verschieden sein, darum ergeben die meisten Möglichkeiten zu viel oder zu wenig. Sobald du sie kennst, sind diese Felder ein Käfig.

rule-name-xv = X oder V
rule-noun-xv = { $form ->
    [dat] dem X oder V
   *[other] das X oder V
}
rule-xv = Die Ziffern zu beiden Seiten eines X ergeben zusammen 10, die zu beiden Seiten eines V ergeben 5.
rule-idea-xv = Die Ziffern neben { $clue-dat } ergeben zusammen { $value }.
lesson-rule-xv = Ein V ist 1 und 4 oder 2 und 3. Ein X hat eine Ziffer unter 5 und eine darüber, aber nie eine 5. Zähle also die kleinen Ziffern eines Hauses: Zwei V verbrauchen alle vier.
rule-name-negative-xv = Alle X und V gegeben
rule-noun-negative-xv = { $form ->
    [dat] der Regel „Alle X und V gegeben“
   *[other] die Regel „Alle X und V gegeben“
}
rule-negative-xv = Haben Felder eine gemeinsame Kante ohne X oder V, ergeben ihre Ziffern zusammen weder 10 noch 5.
rule-idea-negative-xv = Nachbarn ohne X oder V dazwischen ergeben zusammen weder 10 noch 5.
lesson-rule-negative-xv = Sind alle X und V gegeben, ist auch eine Kante ohne Zeichen eine Bedingung. Eine 3 schließt zum Beispiel in jedem solchen Nachbarn die 2 und die 7 aus.
fault-xv-value = muss den Wert 10 für ein X oder 5 für ein V haben

rule-name-zipper = Reißverschluss
rule-noun-zipper = { $form ->
    [akk] den Reißverschluss
    [dat] dem Reißverschluss
   *[other] der Reißverschluss
}
rule-zipper = Je zwei Ziffern, die gleich weit von der Mitte eines lavendelfarbenen Reißverschlusses entfernt sind, haben dieselbe Summe. Steht genau in der Mitte eine Ziffer, ist sie diese Summe.
rule-idea-zipper = Auf { $clue-dat } haben je zwei Ziffern mit gleichem Abstand zur Mitte dieselbe Summe. Steht genau in der Mitte eine Ziffer, ist sie diese Summe.
lesson-rule-zipper = Die mittlere Ziffer eines Reißverschlusses ist größer als alle anderen darauf; die größte Ziffer kann also nur dort stehen. Viele Paare, die einander sehen, brauchen eine große Summe, denn jedes Paar bildet sie auf andere Weise.

full-house = { $cell } ist das letzte leere Feld { $house-in } und bekommt daher die fehlende Ziffer: { $digit }.
hidden-single = { CAPITAL($house-in) } hat die { $digit } nur noch einen Platz, also ist { $cell } eine { $digit }.{ $if_crossed_out }{ $if_barred }{ $if_blockers }
    .if_crossed_out = { " " }In { $crossed_out } wurde diese Ziffer schon ausgeschlossen.
    .if_barred = { " " }In { $barred } ist sie durch { $clues-akk } ausgeschlossen.
    .if_blockers = { " " }Jedes andere leere Feld dort ist durch { $blockers } blockiert.
hidden-single-by-sum = { CAPITAL($cages-in) } würde die { $digit } nicht zur Summe passen. So bleibt ihr { $house-in } nur ein Platz, also ist { $cell } eine { $digit }.{ $if_crossed_out }{ $if_barred }{ $if_blockers }
    .if_crossed_out = { " " }In { $crossed_out } wurde diese Ziffer schon ausgeschlossen.
    .if_barred = { " " }In { $barred } ist sie durch { $clues-akk } ausgeschlossen.
    .if_blockers = { " " }Jedes andere leere Feld dort ist durch { $blockers } blockiert.
naked-single = In { $cell } sind alle Ziffern außer der { $digit } ausgeschlossen, also steht dort die { $digit }.{ $if_crossed_out }{ $if_barred }{ $if_blockers }
    .if_crossed_out = { " " }Die { $crossed_out } { $crossed_out-count ->
        [one] wurde
       *[other] wurden
    } dort schon gestrichen.
    .if_barred = { " " }Eine { $barred } ist durch { $clues-akk } ausgeschlossen.
    .if_blockers = { " " }Die anderen Ziffern sind vergeben: { CAPITAL($blockers) }.
naked-single-by-sum = Die Summe { $cage-gen } schließt die { $digits } aus. So bleibt für { $cell } nur die { $digit }: Trage die { $digit } ein.{ $if_crossed_out }{ $if_barred }{ $if_blockers }
    .if_crossed_out = { " " }Die { $crossed_out } { $crossed_out-count ->
        [one] wurde
       *[other] wurden
    } dort schon gestrichen.
    .if_barred = { " " }Eine { $barred } ist durch { $clues-akk } ausgeschlossen.
    .if_blockers = { " " }Die anderen Ziffern sind vergeben: { CAPITAL($blockers) }.
trial-and-error = Jede Herleitung wäre ab hier zu lang, um ihr zu folgen, darum hilft nur Ausprobieren. Jede andere Ziffer in { $cell } führt in eine Sackgasse, also steht dort die { $digit }.
common-peer = { CAPITAL($house-in) } passt die { $digit } nur in { $cells }. Ein Feld, das alle diese Plätze sieht, kann nicht { $digit } sein: Streiche { $eliminations }.
intersection = Alle Plätze für die { $digit } { $base-in } liegen { $cover-in }. Im Rest { $cover-gen } kann also keine { $digit } stehen: Streiche { $eliminations }.
naked-subset = { $cells } können zusammen nur { $digits } enthalten und verbrauchen daher diese Ziffern. Kein anderes Feld { $house-in } kann sie haben: Streiche { $eliminations }.
hidden-subset = { CAPITAL($house-in) } passen die Ziffern { $digits } nur in { $cells }, also füllen sie diese Felder. Keine andere Ziffer kann dort stehen: Streiche { $eliminations }.
fish = Alle Plätze für die { $digit } { $bases-in } liegen { $covers-in }. { CAPITAL($bases) } brauchen je eine eigene { $digit } und versorgen damit auch { $covers-akk } mit je einer { $digit }. Kein anderes Feld dort kann { $digit } sein: Streiche { $eliminations }.
finned-fish = Alle Plätze für die { $digit } { $bases-in } liegen { $covers-in }, bis auf eine Flosse { $box-in }: { $fins }. Entweder enthält die Flosse die { $digit }, oder { $bases } versorgen { $covers-akk } mit je einer { $digit }. In beiden Fällen kann kein anderes Feld dort, das die ganze Flosse sieht, { $digit } sein: Streiche { $eliminations }.
franken-fish = Alle Plätze für die { $digit } { $bases-in } liegen { $covers-in }. { CAPITAL($bases) } brauchen je eine eigene { $digit } und versorgen damit auch { $covers-akk } mit je einer { $digit }. Kein anderes Feld dort kann { $digit } sein.{ $if_overlaps } Streiche also { $eliminations }.
    .if_overlaps = { " " }Auch in { $overlaps } kann sie nicht stehen: Dort würde eine { $digit } für zwei dieser Häuser zählen, und es blieben zu wenige übrig.
finned-franken-fish = Entweder steht die { $digit } in { $fins }, der Flosse, oder nicht. Wenn nicht, brauchen { $bases } je eine eigene { $digit } und haben dafür nur Plätze { $covers-in }. Sie versorgen also jedes dieser Häuser mit seiner { $digit }.{ $if_overlaps } In beiden Fällen kann kein anderes Feld dort, das die ganze Flosse sieht, { $digit } sein: Streiche { $eliminations }.
    .if_overlaps = { " " }In { $overlaps } kann sie dann nicht stehen: Dort würde sie für zwei davon zählen, und es blieben zu wenige übrig.
overlay-removes = Liste alle Möglichkeiten auf, die { $digit } so zu vervollständigen, dass sie in jeder Zeile, jeder Spalte und jedem anderen Haus einmal steht.{ $if_taken } Manche Plätze kommen in keiner dieser Möglichkeiten vor: Streiche { $eliminations }.
    .if_taken = { " " }Lass dabei Platz für { $taken }, denn das steht nach derselben Probe schon fest.
overlay-places = Liste alle Möglichkeiten auf, die { $digit } so zu vervollständigen, dass sie in jeder Zeile, jeder Spalte und jedem anderen Haus einmal steht.{ $if_taken } Ein Platz kommt in allen diesen Möglichkeiten vor: Setze { $placements }.
    .if_taken = { " " }Lass dabei Platz für { $taken }, denn das steht nach derselben Probe schon fest.
skyscraper = { CAPITAL($houses-in) } hat die { $digit } jeweils nur zwei Plätze. Zwei der vier, { $near }, liegen beide { $bridge-in } und können daher nicht beide { $digit } sein. Also ist mindestens einer der zwei anderen, { $far }, eine { $digit }. Ein Feld, das beide sieht, kann nicht { $digit } sein: Streiche { $eliminations }.
two-string-kite = { CAPITAL($houses-in) } hat die { $digit } jeweils nur zwei Plätze. Zwei der vier, { $near }, liegen beide { $bridge-in } und können daher nicht beide { $digit } sein. Also ist mindestens einer der zwei anderen, { $far }, eine { $digit }. Ein Feld, das beide sieht, kann nicht { $digit } sein: Streiche { $eliminations }.
turbot-fish = { CAPITAL($houses-in) } hat die { $digit } jeweils nur zwei Plätze. Zwei der vier, { $near }, liegen beide { $bridge-in } und können daher nicht beide { $digit } sein. Also ist mindestens einer der zwei anderen, { $far }, eine { $digit }. Ein Feld, das beide sieht, kann nicht { $digit } sein: Streiche { $eliminations }.
empty-rectangle = Die { $digit } { $line-gen } steht in { $far } oder { $near }. Steht sie in { $near }, kann im Rest { $bridge-gen } keine { $digit } stehen, und die { $digit } { $box-gen } muss { $arm-in } liegen. Also ist entweder { $far } eine { $digit }, oder { $box } enthält die { $digit } { $arm-gen }. In beiden Fällen gilt: Streiche { $eliminations }.
xy-wing = { $pivot } muss { $first_digit } oder { $second_digit } sein. Bei { $first_digit } bleibt für { $first_tip } nur die { $digit }. Bei { $second_digit } bleibt für { $second_tip } nur die { $digit }. Ein Feld, das sowohl { $first_tip } als auch { $second_tip } sieht, kann also nicht { $digit } sein: Streiche { $eliminations }.
xyz-wing = { $pivot } muss { $first_digit }, { $second_digit } oder { $digit } sein. Bei { $first_digit } bleibt für { $first_tip } nur die { $digit }. Bei { $second_digit } bleibt für { $second_tip } nur die { $digit }. Also ist eines dieser drei Felder eine { $digit }, und ein Feld, das sie alle sieht, kann keine sein: Streiche { $eliminations }.
wxyz-wing = Die vier Felder { $cells } können nur { $digits } enthalten. Keine der Ziffern { $others } kann zweimal vorkommen, weil ihre Plätze dort alle einander sehen; sie füllen also höchstens drei Felder. Daher ist { $places-count ->
    [one] { $places } eine { $digit }. Ein Feld, das diesen Platz sieht, kann nicht { $digit } sein
   *[other] eines der Felder { $places } eine { $digit }. Ein Feld, das sie alle sieht, kann nicht { $digit } sein
}: Streiche { $eliminations }.
w-wing = { $tips } können jeweils nur { $digits } enthalten. Wären beide { $link }, würden sie { $house-in } jeden Platz für die { $link } blockieren. Also ist eines von ihnen eine { $digit }. Ein Feld, das beide sieht, kann nicht { $digit } sein: Streiche { $eliminations }.
color-wrap = Hat ein Haus zwei Plätze für die { $digit }, ist genau einer richtig; gib ihnen also entgegengesetzte Farben. Dann steht die { $digit } entweder in allen Feldern der einen Farbe ({ $first }) oder in allen der anderen ({ $second }). Aber { $clash } haben dieselbe Farbe und sehen einander, also ist diese Farbe falsch: Streiche { $eliminations }.
color-trap = Hat ein Haus zwei Plätze für die { $digit }, ist genau einer richtig; gib ihnen also entgegengesetzte Farben. Dann steht die { $digit } entweder in allen Feldern der einen Farbe ({ $first }) oder in allen der anderen ({ $second }). Ein Feld, das beide Farben sieht, kann nicht { $digit } sein: Streiche { $eliminations }.
remote-pair = Folge den Feldern, die nur { $digits } enthalten können. Je zwei davon, die einander sehen, müssen verschieden sein. Also steht die eine Ziffer in { $first } und die andere in { $second }. Ein Feld, das aus jeder Gruppe ein Feld sieht, sieht beide Ziffern: Streiche { $eliminations }.
medusa-colors = Hat ein Feld zwei Kandidaten oder ein Haus zwei Plätze für eine Ziffer, ist genau einer richtig. Gib solchen Partnern entgegengesetzte Farben, und mache von jedem aus weiter. Dann ist eine Farbe überall richtig und die andere überall falsch. Die erste Farbe umfasst { $first }. Die zweite umfasst { $second }.
medusa-victim = { $cell } kann nicht { $digit } sein: Das widerspräche { $first-dat } (erste Farbe) und auch { $second-dat } (zweite Farbe).
medusa-trap = Egal, welche Farbe richtig ist: Streiche { $eliminations }.
medusa-clash = Die zweite Farbe umfasst { $clash }, und beides zugleich kann nicht stimmen. Also ist sie überall falsch: Streiche { $eliminations }.
medusa-empty-cell = Die zweite Farbe würde jeden Kandidaten von { $cell } ausschließen. Also ist sie überall falsch: Streiche { $eliminations }.
unique-loop-one-cell = Enthielten { $cells } nur { $digits }, könntest du die beiden Ziffern vertauschen, und das Rätsel hätte zwei Lösungen. Nur { $roof } hat noch andere Kandidaten und muss daher einen davon nehmen: Streiche { $eliminations }.
bug-one-cell = Würdest du { $extras } streichen, hätte jedes leere Feld zwei Kandidaten, und in jedem Haus hätte jede fehlende Ziffer zwei Plätze. Ein solches Gitter hat nie genau eine Lösung. Also muss { $roof } eine Ziffer enthalten, die du gestrichen hättest: Streiche { $eliminations }.
unique-loop-one-digit = Enthielten { $cells } nur { $digits }, könntest du die beiden Ziffern vertauschen, und das Rätsel hätte zwei Lösungen. Ihr einziger anderer Kandidat ist die { $extra_digits }, also muss sie in einem der Felder { $roof } stehen. Ein Feld, das diese alle sieht, kann nicht { $extra_digits } sein: Streiche { $eliminations }.
bug-one-digit = Würdest du { $extras } streichen, hätte jedes leere Feld zwei Kandidaten, und in jedem Haus hätte jede fehlende Ziffer zwei Plätze. Ein solches Gitter hat nie genau eine Lösung. Also ist eines der Felder { $roof } eine { $extra_digits }, und ein Feld, das sie alle sieht, kann nicht { $extra_digits } sein: Streiche { $eliminations }.
unique-loop-subset = Enthielten { $cells } nur { $digits }, könntest du die beiden Ziffern vertauschen, und das Rätsel hätte zwei Lösungen. Also enthält eines der Felder { $roof } eine zusätzliche Ziffer ({ $extra_digits }). Zusammen mit { $subset_cells } verbraucht dieses Feld { $house-in } die Ziffern { $subset_digits }: Streiche { $eliminations }.
bug-subset = Würdest du { $extras } streichen, hätte jedes leere Feld zwei Kandidaten, und in jedem Haus hätte jede fehlende Ziffer zwei Plätze. Ein solches Gitter hat nie genau eine Lösung. Also enthält eines der Felder { $roof } eine zusätzliche Ziffer ({ $extra_digits }). Zusammen mit { $subset_cells } verbraucht dieses Feld { $house-in } die Ziffern { $subset_digits }: Streiche { $eliminations }.
unique-loop-locked-digit = Enthielten { $cells } nur { $digits }, könntest du die beiden Ziffern vertauschen, und das Rätsel hätte zwei Lösungen. Eines der Felder { $roof } muss { $digit } sein, denn { $house } hat keinen anderen Platz dafür. Um das Muster zu verhindern, muss also das andere eine zusätzliche Ziffer enthalten: Streiche { $eliminations }.
bug-locked-digit = Würdest du { $extras } streichen, hätte jedes leere Feld zwei Kandidaten, und in jedem Haus hätte jede fehlende Ziffer zwei Plätze. Ein solches Gitter hat nie genau eine Lösung. Eines der Felder { $roof } muss { $digit } sein, denn { $house } hat keinen anderen Platz dafür. Um das Muster zu verhindern, muss also das andere eine zusätzliche Ziffer enthalten: Streiche { $eliminations }.
unique-rectangle-diagonal = { CAPITAL($houses-in) } passt die { $digit } nur in das Rechteck aus { $cells }. Wäre eines der Felder { $roof } eine { $digit }, dann auch das andere, und die vier Ecken enthielten nur { $digits }. Diese könntest du dann vertauschen, und das Rätsel hätte zwei Lösungen: Streiche { $eliminations }.
hidden-rectangle = Betrachte das Rechteck aus { $cells }. Seine Ecke { $opposite } kann nur { $digits } enthalten. { CAPITAL($houses-in) } passt die { $digit } nur in das Rechteck. Wäre also die gegenüberliegende Ecke { $corner } eine { $other_digit }, stünde in den beiden Ecken daneben die { $digit } und in { $opposite } die { $other_digit }. Dann könntest du die beiden Ziffern vertauschen, und das Rätsel hätte zwei Lösungen: Streiche { $eliminations }.
avoidable-rectangle-one-cell = Du hast { $digits } in { $cells } eingetragen, drei Ecken eines Rechtecks. Keine davon ist eine Vorgabe. Wäre die vierte, { $cell }, eine { $digit }, könntest du die beiden Ziffern in allen vier Ecken vertauschen, und das Rätsel hätte zwei Lösungen: Streiche { $eliminations }.
avoidable-rectangle-one-digit = Du hast { $digits } in { $cells } eingetragen, zwei Ecken eines Rechtecks. Keine davon ist eine Vorgabe. Enthielten die anderen Ecken, { $roof }, dieselben zwei Ziffern, könntest du sie in allen vier Ecken vertauschen, und das Rätsel hätte zwei Lösungen. Also ist eines der Felder { $roof } eine { $extra_digits }, und ein Feld, das beide sieht, kann nicht { $extra_digits } sein: Streiche { $eliminations }.
suppose-true = Angenommen, die { $digit } steht in { $cells }.
suppose-false = Angenommen, die { $digit } steht nicht in { $cells }.
first-case-of-cell = { $cell } muss { $digits } sein; probiere also jeden Fall. Nimm zuerst an, dort steht die { $digit }.
first-case-of-house = Die { $digit } { $house-gen } muss in { $cells } stehen; probiere also jeden Fall. Nimm zuerst an, sie steht in { $cell }.
suppose-true-instead = Beginne nun von vorn und nimm an, die { $digit } steht in { $cells }.
suppose-false-instead = Beginne nun von vorn und nimm an, die { $digit } steht nicht in { $cells }.
link-in-cell = { $if_earlier }{ $if_through }{ $if_lost }So bleibt für { $cell } nur die { $digit }.
    .if_earlier = Du hast { $earlier } schon ausgeschlossen.{ " " }
    .if_through = Nutze { $through-akk }.{ " " }
    .if_lost = Wegen { $causes-dat } kann { $cell } dann nicht { $lost } sein.{ " " }
link-in-house = { $if_earlier }{ $if_through }{ $if_lost }So { $cells-count ->
    [one] bleibt
   *[other] bleiben
} für die { $digit } { $house-in } nur { $cells }.
    .if_earlier = Du hast { $earlier } schon ausgeschlossen.{ " " }
    .if_through = Nutze { $through-akk }.{ " " }
    .if_lost = Wegen { $causes-dat } kann die { $digit } dann nicht in { $lost } stehen.{ " " }
link-in-set = { $if_through }{ $if_lost }So { $digits-count ->
    [one] bleibt
   *[other] bleiben
} für { $cells } nur die { $digits }, also steht die { $digit } in { $places }.
    .if_through = Nutze { $through-akk }.{ " " }
    .if_lost = Wegen { $causes-dat } kann in { $cells } dann keine { $lost } stehen.{ " " }
link-from-set = { $if_through }{ $if_lost }So { $digits-count ->
    [one] bleibt
   *[other] bleiben
} für { $cells } nur die { $digits }. Damit { $digits-count ->
    [one] ist diese Ziffer
   *[other] sind diese Ziffern
} verbraucht, und für { $cell } bleibt nur die { $digit }.
    .if_through = Nutze { $through-akk }.{ " " }
    .if_lost = Wegen { $causes-dat } kann in { $cells } dann keine { $lost } stehen.{ " " }
link-to-set = { $if_through }{ $if_lost }Also ist { $cell } eine { $digits } und nimmt diese Ziffer { $cells-count ->
    [one] dem Feld
   *[other] den Feldern
} { $cells } weg. Dort werden dann alle übrigen Ziffern gebraucht, also steht die { $digit } in { $places }.
    .if_through = Nutze { $through-akk }.{ " " }
    .if_lost = Wegen { $causes-dat } kann { $cell } dann nicht { $lost } sein.{ " " }
link-by-pattern = Inzwischen hast du { $lost } ausgeschlossen. Dadurch zeigt sich{ $if_houses } ein einfacheres Muster{ $if_pattern }, nach dem { $cell } nicht { $digit } sein kann.
    .if_houses = { " " }{ $houses-in }
    .if_pattern = { " " }({ $pattern })
link-by-sum = { $if_through }{ $if_lost }{ $if_cage }{ $if_houses }{ $if_placed }. So bleibt für { $cell } nur die { $digits }.
    .if_through = Nutze { $through-akk }.{ " " }
    .if_lost = Wegen { $causes-dat } kannst du dann { $lost } ausschließen.{ " " }
    .if_cage = Die Summe { $cage-gen } verlangt { $equation }
    .if_houses = Die 45er-Regel für { $houses-akk } ergibt { $equation }
    .if_placed = , und du hast { $placed }
weak-link-by-sum = { $if_through }{ $if_lost }{ $if_cage }{ $if_houses }{ $if_placed }. Mit den übrigen Kandidaten kann { $cell } nicht { $digits } sein.
    .if_through = Nutze { $through-akk }.{ " " }
    .if_lost = Wegen { $causes-dat } kannst du dann { $lost } ausschließen.{ " " }
    .if_cage = Die Summe { $cage-gen } verlangt { $equation }
    .if_houses = Die 45er-Regel für { $houses-akk } ergibt { $equation }
    .if_placed = , und du hast { $placed }
weak-link = { $if_through }Wegen { $causes-dat } kann die { $digit } dann nicht in { $cells } stehen.
    .if_through = Nutze { $through-akk }.{ " " }
loop-closes = Genau das hast du angenommen, die Kette ist also eine geschlossene Schleife. Entweder tritt alles so ein, oder an jedem Glied das Gegenteil.
loop-either-end = Im ersten Fall hast du { $first }, im umgekehrten { $second }. Beide Fälle entfernen { $eliminations }.
loop-keeps-digit = In jedem Fall fehlt in { $cells } eine der Ziffern { $digits }. Dort werden also alle übrigen gebraucht, und die { $digit } steht in { $places }. Beide Fälle entfernen { $eliminations }.
alternating-chain = { $if_chain }Also hast du entweder doch { $first }, oder du hast { $last }.{ $if_digit } In beiden Fällen gilt: Streiche { $eliminations }.
    .if_chain = Folge der Kette { $chain }.{ " " }
    .if_digit = { " " }Ein Feld, das beide Enden sieht, kann nicht { $digit } sein.
alternating-loop = { $if_chain }Das widerspricht deiner Annahme, also hat die Lösung doch { $first }: Streiche { $eliminations }.
    .if_chain = Folge der Kette { $chain }.{ " " }
continuous-loop = { $if_chain }Dank der geschlossenen Schleife kannst du also { $eliminations } streichen.
    .if_chain = Folge der Kette { $chain }.{ " " }
death-blossom = { $if_own_digit }Was auch immer in { $cell } steht: { $cells-count ->
    [one] { $cells } ist eine { $digit }. Ein Feld, das diesen Platz sieht, kann nicht { $digit } sein
   *[other] Eines der Felder { $cells } ist eine { $digit }. Ein Feld, das sie alle sieht, kann nicht { $digit } sein
}: Streiche { $eliminations }.
    .if_own_digit = Im letzten Fall ist { $cell } selbst die { $own_digit }.{ " " }
sue-de-coq = Wo sich { $line } und { $box } kreuzen, können { $core } nur { $core_digits } enthalten. Nimm { $line_wing } aus { $line-dat } hinzu, mit nur { $line_wing_digits }, und { $box_wing } aus { $box-dat }, mit nur { $box_wing_digits }. Das reicht gerade, um alle diese Felder zu füllen. Sie verbrauchen also { $line_digits } { $line-in } sowie { $box_digits } { $box-in }: Streiche { $eliminations }.
als-xz = Eine Gruppe von Feldern ({ $first }) kann nur { $first_digits } enthalten, eine zweite ({ $second }) nur { $second_digits }. Jede hat nur eine Ziffer mehr als Felder: Verliert sie eine, braucht sie alle anderen. Die { $links } kann nicht in beiden Gruppen stehen, denn jede { $links } der einen sieht jede { $links } der anderen. Also verliert eine Gruppe die { $links }{ $if_places }{ $if_held }: Streiche { $eliminations }.
    .if_places = , und eines der Felder { $places } ist eine { $digit }. Ein Feld, das sie alle sieht, kann nicht { $digit } sein
    .if_held = , und du erhältst { $held }. Ein Feld, das alle diese Plätze einer Ziffer sieht, kann nicht diese Ziffer sein
als-xz-doubly-linked = Eine Gruppe von Feldern ({ $first }) kann nur { $first_digits } enthalten, eine zweite ({ $second }) nur { $second_digits }. Jede hat nur eine Ziffer mehr als Felder: Verliert sie eine, braucht sie alle anderen. Keine der Ziffern { $links } kann in beiden Gruppen stehen, denn ihre Plätze in der einen sehen die in der anderen. Also bekommt jede Gruppe eine der beiden und verliert die andere.{ $if_held }{ $if_first_held }{ $if_second_held } Ein Feld, das alle diese Plätze einer Ziffer sieht, kann nicht diese Ziffer sein: Streiche { $eliminations }.
    .if_held = { " " }Zusammen enthalten sie { $held }.
    .if_first_held = { " " }Die erste enthält { $first_held }.
    .if_second_held = { " " }Die zweite enthält { $second_held }.
aligned-exclusion = Liste alle Möglichkeiten auf, { $cells } zu füllen, ohne dass Felder, die einander sehen, dieselbe Ziffer haben. Verwirf jede, bei der für { $witnesses } kein Kandidat bliebe. Manche Kandidaten kommen in keiner der übrigen Möglichkeiten vor: Streiche { $eliminations }.
forcing-contradiction-removes = { $if_assumption }Damit wäre aber { $clash } zugleich richtig und falsch, also ist deine Annahme falsch: Streiche { $eliminations }.
    .if_assumption = Nimm { $assumption } an, und verfolge, was das erzwingt: { $chains }.{ " " }
forcing-contradiction-places = { $if_assumption }Damit wäre aber { $clash } zugleich richtig und falsch, also ist deine Annahme falsch: Setze { $placements }.
    .if_assumption = Nimm { $assumption } an, und verfolge, was das erzwingt: { $chains }.{ " " }
forcing-either-way-removes = { $if_chains }Ob { $cell } nun eine { $digit } ist oder nicht, das Ergebnis ist dasselbe: Streiche { $eliminations }.
    .if_chains = Verfolge beide Fälle: { $chains }.{ " " }
forcing-either-way-places = { $if_chains }Ob { $cell } nun eine { $digit } ist oder nicht, das Ergebnis ist dasselbe: Setze { $placements }.
    .if_chains = Verfolge beide Fälle: { $chains }.{ " " }
forcing-cell-removes = { $if_chains }Egal, welche der Ziffern { $digits } in { $cell } steht, das Ergebnis ist dasselbe: Streiche { $eliminations }.
    .if_chains = Verfolge jeden Fall: { $chains }.{ " " }
forcing-cell-places = { $if_chains }Egal, welche der Ziffern { $digits } in { $cell } steht, das Ergebnis ist dasselbe: Setze { $placements }.
    .if_chains = Verfolge jeden Fall: { $chains }.{ " " }
forcing-house-removes = { $if_chains }Egal, welches der Felder { $cells } die { $digit } { $house-gen } enthält, das Ergebnis ist dasselbe: Streiche { $eliminations }.
    .if_chains = Verfolge jeden Fall: { $chains }.{ " " }
forcing-house-places = { $if_chains }Egal, welches der Felder { $cells } die { $digit } { $house-gen } enthält, das Ergebnis ist dasselbe: Setze { $placements }.
    .if_chains = Verfolge jeden Fall: { $chains }.{ " " }
clue-single = { $idea }{ $if_given } So bleibt für { $cell } nur die { $digit }.
    .if_given = { " " }Hier gilt: { $given }.
clue-narrows = { $idea }{ $if_given }{ $if_pairs }{ $if_cells }{ $if_least }{ $if_most } Daraus folgt: { $kept }. Streiche { $eliminations }.
    .if_given = { " " }Hier gilt: { $given }.
    .if_pairs = { " " }Als Paar passt nur: { $pairs }.
    .if_cells = { " " }Für { $cells } passt in dieser Reihenfolge nur: { $ways }.
    .if_least = { " " }{ $others } ergeben mindestens { $least }.
    .if_most = { " " }{ $others } ergeben höchstens { $most }.
clue-arrangement = { $idea }{ $if_given } Probiere aus, wie sich { $cells } füllen { $cells-count ->
    [one] lässt
   *[other] lassen
}; Felder, die einander sehen, müssen dabei verschieden sein.{ $if_ways } Daraus folgt: { $kept }. Streiche { $eliminations }.
    .if_given = { " " }Hier gilt: { $given }.
    .if_ways = { " " }In dieser Reihenfolge passt nur: { $ways }.
clue-locked-digit = { $idea }{ $if_given } Wie du diese Felder auch füllst, die { $digit } steht immer in { $cells }. Ein Feld, das { $cells-count ->
    [one] diesen Platz
   *[other] alle diese Plätze
} sieht, kann nicht { $digit } sein: Streiche { $eliminations }.
    .if_given = { " " }Hier gilt: { $given }.
clue-empties-house = { $if_idea }Angenommen, { $cell } ist eine { $digit }.{ $if_forced } Damit bliebe { $house-in } kein Platz für die { $other_digit }: Streiche { $eliminations }.
    .if_idea = { $idea }{ " " }
    .if_forced = { " " }Dann gilt: { $forced }.
clue-empties-cell = { $if_idea }Angenommen, { $cell } ist eine { $digit }.{ $if_forced } Damit bliebe für { $other } kein Kandidat: Streiche { $eliminations }.
    .if_idea = { $idea }{ " " }
    .if_forced = { " " }Dann gilt: { $forced }.
clue-rule-of-45 = Die Ziffern { $houses-in } ergeben zusammen { $total }. Verrechne das mit den Summen für { $clues-akk }{ $if_cages }, dann erhältst du { $equation }.{ $if_given }{ $if_pairs }{ $if_cells }{ $if_least }{ $if_most } Daraus folgt: { $kept }. Streiche { $eliminations }.
    .if_cages = { " " }sowie für { $cages-akk }
    .if_given = { " " }Hier gilt: { $given }.
    .if_pairs = { " " }Als Paar passt nur: { $pairs }.
    .if_cells = { " " }Für { $cells } passt in dieser Reihenfolge nur: { $ways }.
    .if_least = { " " }{ $others } ergeben mindestens { $least }.
    .if_most = { " " }{ $others } ergeben höchstens { $most }.
link-by-clue = { $if_through }{ $if_lost }{ $if_idea }{ $if_houses }{ $if_cages }{ $if_equation }{ $if_placed }{ $if_digit }{ $if_digits }
    .if_through = Nutze { $through-akk }.{ " " }
    .if_lost = Wegen { $causes-dat } kannst du dann { $lost } ausschließen.{ " " }
    .if_idea = { $idea }
    .if_houses = Die Ziffern { $houses-in } ergeben zusammen { $total }. Verrechne das mit den Summen für { $clues-akk }
    .if_cages = { " " }sowie für { $cages-akk }
    .if_equation = , dann erhältst du { $equation }.
    .if_placed = { " " }Du hast { $placed }.
    .if_digit = { " " }So bleibt für { $cell } nur die { $digit }.
    .if_digits = { " " }Mit den übrigen Kandidaten kann { $cell } nicht { $digits } sein.
cage-single = { $cell } ist das letzte leere Feld { $cage-in }. Zur Summe { $sum-count ->
    [one] fehlt
   *[other] fehlen
} noch { $sum }, also steht dort die { $digit }.
cage-of-one = { $cell } bildet allein einen Käfig, also ist seine Ziffer die Summe: { $digit }.
cage-one-combination = Die { $count } leeren Felder { $cage-gen } müssen zusammen { $sum } ergeben. Das geht nur mit { $digits }: Streiche { $eliminations }.
cage-one-combination-left = Die { $count } leeren Felder { $cage-gen } müssen zusammen { $sum } ergeben. Von ihren übrigen Kandidaten schaffen das nur { $digits }: Streiche { $eliminations }.
cage-combinations = Die { $count } leeren Felder { $cage-gen } müssen zusammen { $sum } ergeben. Mit ihren Kandidaten können sie nur { $combinations } sein, in beliebiger Reihenfolge. Keine andere Ziffer passt: Streiche { $eliminations }.
cage-locked-digit = Damit die Summe stimmt, müssen die leeren Felder { $cage-gen } die Kombination { $combinations } bilden. Also ist eines der Felder { $cells } eine { $digit }. Ein Feld, das sie alle sieht, kann nicht { $digit } sein: Streiche { $eliminations }.
cage-hidden-single = Damit die Summe stimmt, müssen die leeren Felder { $cage-gen } die Kombination { $combinations } bilden. Also ist eines davon eine { $digit }, und ihr einziger Platz dort ist { $cell }.
cage-ways = Die leeren Felder { $cage-gen } sind { $cells } und müssen zusammen { $sum } ergeben. In dieser Reihenfolge der Felder erlauben ihre Kandidaten nur { $ways }. Streiche also { $eliminations }.
cage-arrangement = Die { $count } leeren Felder { $cage-gen } müssen zusammen { $sum } ergeben. Wäre { $cell } eine { $digits }, ließe sich der Rest mit den Kandidaten von { $others } nicht bilden{ $if_least }{ $if_most }: Streiche { $eliminations }.
    .if_least = , denn sie kommen auf mindestens { $least }
    .if_most = , denn sie kommen auf höchstens { $most }
cage-arrangement-several = Die { $count } leeren Felder { $cage-gen } müssen zusammen { $sum } ergeben. Wäre { $cell } eine { $digits }, ließe sich der Rest mit den Kandidaten von { $others } nicht bilden{ $if_least }{ $if_most }. Prüfe so jedes Feld, und streiche { $eliminations }.
    .if_least = , denn sie kommen auf mindestens { $least }
    .if_most = , denn sie kommen auf höchstens { $most }
cage-claiming = Alle Plätze für die { $digit } { $house-in } liegen { $cage-in }. Dieser Käfig hat seine { $digit } also { $house-in }, und damit die Summe stimmt, müssen seine leeren Felder die Kombination { $combinations } bilden: Streiche { $eliminations }.
cage-conflict-cell = Damit die Summe stimmt, müssen die leeren Felder { $cage-gen } die Kombination { $combinations } bilden. Sie alle sehen { $cell } und können daher nicht { $blocked } sein, denn dann bliebe für dieses Feld kein Kandidat: Streiche { $eliminations }.
cage-conflict-cage = Damit die Summe stimmt, müssen die leeren Felder { $cage-gen } die Kombination { $combinations } bilden. Sie alle sehen die leeren Felder { $other-gen }, die { $other_combinations } sein müssen. Also können sie nicht { $blocked } sein, denn dann könnte der andere Käfig seine Summe nicht mehr bilden: Streiche { $eliminations }.
rule-of-45-innie = Die Ziffern { $houses-in } ergeben zusammen { $total }. Die Käfige, die ganz darin liegen, und die schon gesetzten Ziffern ergeben { $known }. Für das eine übrige Feld bleibt ein Rest von { $sum }. Also ist { $cell } eine { $digit }.
rule-of-45-outie = Die Ziffern { $houses-in } ergeben zusammen { $total }. Die Käfige, die diesen Bereich abdecken, ergeben mit den schon gesetzten Ziffern { $known }. Der Überschuss von { $sum } steckt in dem einen Feld, das herausragt. Also ist { $cell } eine { $digit }.
innies-ways = Die Ziffern { $houses-in } ergeben zusammen { $total }. Die Käfige, die ganz darin liegen, und die schon gesetzten Ziffern ergeben { $known }. Für { $innies } bleibt die Summe { $sum }. In dieser Reihenfolge der Felder erlauben ihre Kandidaten nur { $ways }. Streiche also { $eliminations }.
innies = Die Ziffern { $houses-in } ergeben zusammen { $total }. Die Käfige, die ganz darin liegen, und die schon gesetzten Ziffern ergeben { $known }. Für { $innies } bleibt die Summe { $sum }. Wäre { $cell } eine { $digits }, ließe sich der Rest mit den Kandidaten der anderen nicht bilden{ $if_least }{ $if_most }: Streiche { $eliminations }.
    .if_least = , denn sie kommen auf mindestens { $least }
    .if_most = , denn sie kommen auf höchstens { $most }
innies-several = Die Ziffern { $houses-in } ergeben zusammen { $total }. Die Käfige, die ganz darin liegen, und die schon gesetzten Ziffern ergeben { $known }. Für { $innies } bleibt die Summe { $sum }. Wäre { $cell } eine { $digits }, ließe sich der Rest mit den Kandidaten der anderen nicht bilden{ $if_least }{ $if_most }. Prüfe so jedes Feld, und streiche { $eliminations }.
    .if_least = , denn sie kommen auf mindestens { $least }
    .if_most = , denn sie kommen auf höchstens { $most }
outies-ways = Die Ziffern { $houses-in } ergeben zusammen { $total }. Die Käfige, die diesen Bereich abdecken, ergeben mit den schon gesetzten Ziffern { $known }. Der Überschuss von { $sum } steckt in den Feldern, die herausragen: { $outies }. In dieser Reihenfolge der Felder erlauben ihre Kandidaten nur { $ways }. Streiche also { $eliminations }.
outies = Die Ziffern { $houses-in } ergeben zusammen { $total }. Die Käfige, die diesen Bereich abdecken, ergeben mit den schon gesetzten Ziffern { $known }. Der Überschuss von { $sum } steckt in den Feldern, die herausragen: { $outies }. Wäre { $cell } eine { $digits }, ließe sich der Rest mit den Kandidaten der anderen nicht bilden{ $if_least }{ $if_most }: Streiche { $eliminations }.
    .if_least = , denn sie kommen auf mindestens { $least }
    .if_most = , denn sie kommen auf höchstens { $most }
outies-several = Die Ziffern { $houses-in } ergeben zusammen { $total }. Die Käfige, die diesen Bereich abdecken, ergeben mit den schon gesetzten Ziffern { $known }. Der Überschuss von { $sum } steckt in den Feldern, die herausragen: { $outies }. Wäre { $cell } eine { $digits }, ließe sich der Rest mit den Kandidaten der anderen nicht bilden{ $if_least }{ $if_most }. Prüfe so jedes Feld, und streiche { $eliminations }.
    .if_least = , denn sie kommen auf mindestens { $least }
    .if_most = , denn sie kommen auf höchstens { $most }
innie-outie-difference-ways = Die Ziffern { $houses-in } ergeben zusammen { $total }. Die markierten Käfige ergeben mit den schon gesetzten Ziffern { $known }, lassen aber { $innies } aus und ragen mit { $outies } heraus. Also gilt { $equation }. Ihre Kandidaten erlauben nur { $ways }. Streiche also { $eliminations }.
innie-outie-difference = Die Ziffern { $houses-in } ergeben zusammen { $total }. Die markierten Käfige ergeben mit den schon gesetzten Ziffern { $known }, lassen aber { $innies } aus und ragen mit { $outies } heraus. Also gilt { $equation }. Wäre { $cell } eine { $digits }, ließe sich das mit den Kandidaten der anderen nicht erfüllen: Streiche { $eliminations }.
innie-outie-difference-several = Die Ziffern { $houses-in } ergeben zusammen { $total }. Die markierten Käfige ergeben mit den schon gesetzten Ziffern { $known }, lassen aber { $innies } aus und ragen mit { $outies } heraus. Also gilt { $equation }. Wäre { $cell } eine { $digits }, ließe sich das mit den Kandidaten der anderen nicht erfüllen. Prüfe so jedes Feld, und streiche { $eliminations }.
law-of-leftovers = { CAPITAL($lines-in) } stehen dieselben Ziffern wie { $regions-in }. Lässt du die gemeinsamen Felder weg, müssen die Reste übereinstimmen: { $cells } auf der einen Seite, { $others } auf der anderen. Im zweiten Teil hat die { $digit } keinen Platz, also auch nicht im ersten: Streiche { $eliminations }.

lesson-full-house = Jede Zeile, jede Spalte und jeder Block muss jede Ziffer genau einmal enthalten. Eine solche Gruppe von Feldern heißt Haus. Suche ein Haus, das nur noch ein leeres Feld hat. Zähle von 1 an aufwärts, bis du die fehlende Ziffer findest, und trage sie ein.
lesson-cage-single = Die Ziffern in einem gestrichelten Käfig ergeben zusammen die kleine Zahl in seiner Ecke. Suche einen Käfig, der nur noch ein leeres Feld hat. Addiere seine Ziffern, und ziehe das Ergebnis von seiner Summe ab. Enthält ein 15er-Käfig schon 2 und 9, ist sein letztes Feld eine 4.
lesson-hidden-single = Wähle eine Ziffer und einen Block, in dem sie noch fehlt. Wo die Ziffer schon steht, blockiert sie ihre ganze Zeile und Spalte. Stell dir vor, wie diese Linien durch den Block laufen. Lassen sie nur ein leeres Feld übrig, gehört die Ziffer dorthin. Dasselbe geht mit einer Zeile oder Spalte statt des Blocks.
lesson-naked-single = Ein Feld sieht die anderen Felder seiner Zeile, seiner Spalte und seines Blocks und darf keine Ziffer wiederholen, die es sieht. Die Ziffern, die es noch enthalten könnte, sind seine Kandidaten. Wähle ein leeres Feld, das viele Ziffern sieht, und hake sie ab. Bleibt nur ein Kandidat übrig, trage ihn ein.
lesson-rule-of-45 = Ein Haus enthält jede Ziffer einmal, seine Summe ist also immer gleich: 45 im 9x9-Gitter. Suche ein Haus, das von seinen Käfigen bis auf ein Feld ausgefüllt wird, und addiere ihre Summen. Ergeben sie 38, ist dieses Feld eine 7. Es geht auch, wenn die Käfige das Haus abdecken und ein Feld herausragt. Ergeben sie 48, ist dieses Feld eine 3.
lesson-cage-combination = In einem Käfig darf sich keine Ziffer wiederholen, darum gibt es für seine Summe nur wenige Kombinationen. Zwei Felder mit der Summe 4 müssen 1 und 3 sein, drei Felder mit der Summe 7 müssen 1, 2 und 4 sein. Liste die Kombinationen eines Käfigs auf, und streiche jeden Kandidaten, der in keiner vorkommt. Beginne mit sehr kleinen und sehr großen Summen, denn sie haben die wenigsten.
lesson-cage-arrangement = Eine Ziffer kann zur Summe eines Käfigs passen und trotzdem in einem seiner Felder unmöglich sein. Probiere einen Kandidaten in einem Feld, und prüfe, ob die Kandidaten der anderen Felder den Rest ergeben können. Kann in einem 10er-Käfig aus zwei Feldern das eine keine 3 sein, kann das andere keine 7 sein. Streiche jeden Kandidaten, den die anderen Felder nicht ergänzen können.
lesson-cage-locked-digit = Manchmal kommt in jeder Kombination für die Summe eines Käfigs dieselbe Ziffer vor. Drei Felder mit der Summe 8 sind 1, 2 und 5 oder 1, 3 und 4, enthalten also immer eine 1. Hat diese Ziffer im Käfig nur einen Platz, trage sie ein. Hat sie mehrere, streiche sie aus jedem anderen Feld, das sie alle sieht.
lesson-wide-rule-of-45 = Die 45er-Regel gilt auch für mehrere Häuser zugleich. Im 9x9-Gitter ergeben zwei Zeilen 90 und drei 135. Suche benachbarte Zeilen, Spalten oder Blöcke, in die ihre Käfige bis auf ein Feld genau passen: Es bleibt entweder innen übrig oder ragt heraus. Die Differenz zwischen der Summe der Häuser und den Summen der Käfige ist die Ziffer dieses Felds.
lesson-pointing = Wähle eine Ziffer, und suche ihre Plätze in einem Block. Angenommen, sie liegen alle in derselben Zeile. Du weißt nicht, welcher richtig ist, aber der Block braucht die Ziffer, also bekommt die Zeile sie in diesem Block. Streiche die Ziffer aus dem Rest der Zeile. Dasselbe gilt für eine Spalte.
lesson-claiming = Das ist die Umkehrung des Block-Reihe-Ausschlusses. Wähle eine Ziffer, und suche ihre Plätze in einer Zeile oder Spalte. Liegen sie alle im selben Block, bekommt der Block die Ziffer in dieser Reihe. Streiche die Ziffer aus den anderen Feldern des Blocks.
lesson-cage-claiming = Liegen in einem Haus alle Plätze für eine Ziffer im selben Käfig, muss dieser Käfig die Ziffer enthalten. Verwirf also jede Kombination für seine Summe, in der sie fehlt, und streiche die Kandidaten, die nur in diesen Kombinationen vorkamen. Ein 10er-Käfig aus zwei Feldern, der eine 4 enthalten muss, kann nur 4 und 6 sein.
lesson-naked-pair = Suche in einem Haus zwei Felder, die dieselben zwei Kandidaten haben und keine weiteren, etwa 3 und 7. Eines wird die 3 und das andere die 7, auch wenn du noch nicht weißt, welches. So oder so sind beide Ziffern vergeben. Streiche 3 und 7 aus allen anderen Feldern dieses Hauses.
lesson-common-peer = Durch Diagonalen, Käfige und unregelmäßige Häuser sehen Felder einander auf ungewohnte Weise. Wähle eine Ziffer, und suche ihre Plätze in einem Haus. Suche dann ein Feld außerhalb des Hauses, das jeden dieser Plätze sieht. Stünde die Ziffer dort, hätte das Haus keinen Platz mehr für sie. Streiche die Ziffer aus diesem Feld.
lesson-hidden-pair = Suche in einem Haus zwei Ziffern, die nur in dieselben zwei Felder passen, etwa 3 und 7. Diese Felder können noch andere Kandidaten haben, hinter denen sich das Paar versteckt. Das Haus braucht aber beide Ziffern, also füllen sie beide Felder. Streiche alle anderen Kandidaten aus diesen zwei Feldern.
lesson-law-of-leftovers = Nimm in einem Chaos-Sudoku einige Zeilen oder Spalten und ebenso viele Gebiete, die sie fast abdecken. Beide enthalten insgesamt dieselben Ziffern. Lässt du die gemeinsamen Felder weg, bleiben zwei kleine Gruppen übrig: eine nur in den Reihen und eine nur in den Gebieten. Sie müssen dieselben Ziffern enthalten. Passt eine Ziffer nicht in die eine Gruppe, streiche sie aus der anderen.
lesson-innies = Addiere die Käfige, die ganz in einem Haus liegen, und ziehe das Ergebnis von der Summe des Hauses ab, im 9x9-Gitter von 45. Die übrigen Felder, die Innies, müssen die Differenz ergeben. Haben zwei Innies die Summe 4, sind sie 1 und 3. Streiche jeden Kandidaten, mit dem die Innies ihre Summe nicht bilden könnten. Das geht auch mit mehreren Häusern zusammen.
lesson-outies = Addiere alle Käfige, die nötig sind, um ein Haus abzudecken, und ziehe die Summe des Hauses ab, im 9x9-Gitter 45. Die herausragenden Felder, die Outies, müssen zusammen den Rest ergeben. Streiche jeden Kandidaten, mit dem das nicht ginge. Vorsicht: Outies, die einander nicht sehen, dürfen dieselbe Ziffer enthalten.
lesson-naked-triple = Suche in einem Haus drei Felder, die zusammen nur drei verschiedene Kandidaten haben. Kein Feld muss alle drei haben: Eines kann 1 und 2 haben, eines 2 und 3 und eines 1 und 3. Drei Felder brauchen drei Ziffern, also verbrauchen sie alle. Streiche diese Ziffern aus allen anderen Feldern des Hauses.
lesson-hidden-triple = Suche in einem Haus drei Ziffern, deren Plätze alle in denselben drei Feldern liegen. Nicht jede Ziffer muss in alle drei passen. Das Haus braucht diese drei Ziffern, also füllen sie die drei Felder. Streiche alle anderen Kandidaten aus diesen Feldern.
lesson-x-wing = Wähle eine Ziffer, und suche zwei Zeilen, in denen sie nur je zwei Plätze hat, und zwar in denselben zwei Spalten. Die vier Plätze bilden ein Rechteck. Die Ziffer muss in zwei gegenüberliegenden Ecken stehen, und so oder so bekommt jede der beiden Spalten sie in einer dieser Zeilen. Streiche sie aus dem Rest beider Spalten. Dasselbe gilt mit vertauschten Zeilen und Spalten.
lesson-clue-single = Manchmal lassen die Ziffern, die schon auf einer Bedingung stehen, einem ihrer Felder keine Wahl. Steht neben einem X eine 3, ist das andere Feld eine 7. Ist ein Pfeil voll, steht in seinem Kreis die Summe. Wenn du eine Ziffer auf einer Bedingung einträgst, sieh dir zuerst diese Bedingung an.
lesson-clue-limits = Noch bevor du ein Feld füllst, schließt eine Bedingung dort manche Ziffern aus. In der Kugel eines langen Thermometers kann keine große Ziffer stehen, und auf einer Flüsterlinie keine 5. Jede Ziffer, die auf der Bedingung gesetzt wird, schließt weitere aus. Denke an diese Grenzen, wenn du die Plätze für eine Ziffer suchst.
lesson-clue-candidates = Was ein Feld einer Bedingung verloren hat, kann auch ihren anderen Feldern Kandidaten nehmen. Kann eine Seite eines weißen Punkts nur 1 oder 2 sein, ist die andere 1, 2 oder 3. Rechne bei einer Summe aus, wie viel ihre Felder mindestens und höchstens ergeben. Denke daran, dass Felder, die einander sehen, verschieden sein müssen.
lesson-clue-arrangement = Hat eine Bedingung nur noch wenige leere Felder, probiere aus, wie sie sich füllen lassen. Felder, die einander sehen, müssen dabei verschieden sein. Ein Kandidat, der in keiner dieser Belegungen vorkommt, kann weg. Haben zwei Bedingungen ein Feld gemeinsam, probiere sie zusammen.
lesson-clue-locked-digit = Manchmal muss eine Bedingung eine bestimmte Ziffer enthalten, wie sie auch gefüllt wird. Eine Renban-Linie aus fünf Feldern hat im 9x9-Gitter immer eine 5. Ein Feld, das alle Plätze dieser Ziffer auf der Bedingung sieht, kann sie dann nicht enthalten.
lesson-clue-conflict = Eine Ziffer auf einer Bedingung schließt mehr aus als nur über ihre Zeile, ihre Spalte und ihren Block. Nimm an, ein Feld enthält einen bestimmten Kandidaten, und markiere alles, was er ausschließen würde. Sind das alle Plätze für eine Ziffer in einem Haus oder alle Kandidaten eines Felds, ist der Kandidat falsch.
lesson-clue-rule-of-45 = Im 9x9-Gitter hat jedes Haus die Summe 45, und damit lassen sich Bedingungen mit Summen verrechnen. Angenommen, zwei Pfeile liegen ganz in einem Block und ihre Kreise außerhalb. Dann ergeben die anderen Felder des Blocks und die beiden Kreise zusammen 45. Behandle das als eine weitere Summe, und prüfe, welche Kandidaten dazu passen.
lesson-cage-conflict = Eine Kombination für die Summe eines Käfigs kann Ziffern belegen, ohne die ein Nachbar nicht auskommt. Angenommen, ein 5er-Käfig ist entweder 1 und 4 oder 2 und 3, und ein anderes Feld in seiner Zeile kann nur 2 oder 3 sein. Die zweite Kombination ließe diesem Feld nichts übrig, also ist der Käfig 1 und 4. Der Nachbar kann auch ein anderer Käfig sein, der seine Summe nicht mehr bilden könnte.
lesson-innie-outie-difference = Manchmal lassen die Käfige eines Hauses ein Feld darin aus und nehmen zugleich ein Feld außerhalb dazu. Vergleiche ihre Summen mit der Summe des Hauses, dann kennst du die Differenz dieser beiden Felder. Ergeben die Käfige 6 mehr als das Haus, ist das äußere Feld um 6 größer als das innere. Streiche jeden Kandidaten, der keinen solchen Partner hat. Bei mehreren Feldern auf einer Seite gilt dasselbe für ihre Summe.
lesson-remote-pair = Suche vier oder mehr Felder mit denselben zwei Kandidaten, etwa 3 und 7, von denen jedes das nächste sieht. Entlang dieser Kette müssen sich die beiden Ziffern abwechseln. Nenne die Felder also abwechselnd ungerade und gerade: Die eine Sorte enthält die 3 und die andere die 7, auch wenn du nicht weißt, welche. Streiche beide Ziffern aus jedem Feld, das ein ungerades und ein gerades sieht.
lesson-skyscraper = Wähle eine Ziffer, und suche zwei Spalten, in denen sie nur je zwei Plätze hat. Aus jeder Spalte muss ein Platz in derselben Zeile liegen: Diese beiden sind der Boden, die anderen beiden die Dächer. Der Boden kann die Ziffer nicht zweimal enthalten, also steht sie in mindestens einem Dach. Streiche die Ziffer aus jedem Feld, das beide Dächer sieht. Dasselbe geht auch quer.
lesson-two-string-kite = Wähle eine Ziffer, und suche eine Zeile und eine Spalte, in denen sie nur je zwei Plätze hat. Das sind die Schnüre des Drachens. Von jeder Schnur muss ein Ende im selben Block liegen, in verschiedenen Feldern. Der Block kann die Ziffer nicht zweimal enthalten, also steht sie in mindestens einem der beiden fernen Enden. Streiche die Ziffer aus jedem Feld, das beide fernen Enden sieht.
lesson-turbot-fish = Das ist die Idee von Wolkenkratzer und Two-String Kite, mit Häusern jeder Art. Suche zwei Häuser, die nur je zwei Plätze für eine Ziffer haben, etwa einen Block und eine Zeile. Sieht ein Platz des einen einen Platz des anderen, können diese zwei nicht beide die Ziffer enthalten. Also steht sie auf einem der beiden anderen Plätze. Streiche die Ziffer aus jedem Feld, das diese beiden sieht.
lesson-xy-wing = Suche ein Feld mit nur zwei Kandidaten, etwa 1 und 2. Das ist der Angelpunkt. Suche nun zwei Felder, die er sieht: eines nur mit 1 und 3 und eines nur mit 2 und 3. Das sind die Flügel. Welche Ziffer der Angelpunkt auch bekommt, einer der Flügel wird zur 3. Streiche die 3 aus jedem Feld, das beide Flügel sieht.
lesson-unique-rectangle = Suche vier leere Felder, die in zwei Blöcken ein Rechteck bilden und zwei Kandidaten gemeinsam haben, etwa 3 und 7. Stünden am Ende in allen vier nur 3 und 7, könntest du diese Ziffern vertauschen und bekämst eine zweite Lösung. Ein gültiges Rätsel hat nur eine, also muss eine Ecke eine andere Ziffer enthalten. Im einfachsten Fall haben drei Ecken nur 3 und 7: Streiche beide aus der vierten.
lesson-swordfish = Das ist ein X-Wing mit drei Reihen. Wähle eine Ziffer, und suche drei Zeilen, in denen alle ihre Plätze in denselben drei Spalten liegen. Eine Zeile darf auch nur zwei der drei haben. Jede Zeile braucht die Ziffer in einer anderen Spalte, also versorgen sie zusammen alle drei Spalten. Streiche sie aus dem Rest dieser Spalten. Dasselbe gilt mit vertauschten Zeilen und Spalten.
lesson-xyz-wing = Das ist ein XY-Wing, dessen Angelpunkt drei Kandidaten hat, etwa 1, 2 und 3. Er sieht ein Feld nur mit 1 und 3 und eines nur mit 2 und 3. Ist der Angelpunkt 1 oder 2, wird eines dieser Felder zur 3. Andernfalls ist er selbst die 3. Streiche die 3 aus jedem Feld, das alle drei sieht.
lesson-bug = Gegen Ende eines Rätsels hat manchmal fast jedes leere Feld nur noch zwei Kandidaten. Gälte das für alle, und käme jeder Kandidat in jedem Haus genau zweimal vor, könnte das Rätsel nicht genau eine Lösung haben. Also muss einer der zusätzlichen Kandidaten richtig sein. Im einfachsten Fall hat nur ein Feld drei Kandidaten: Es bekommt den, der in seiner Zeile dreimal vorkommt.
lesson-w-wing = Suche zwei Felder, die einander nicht sehen und nur dieselben zwei Kandidaten haben, etwa 3 und 7. Suche nun ein Haus, in dem jeder Platz für die 3 eines der beiden sieht. Wären beide Felder eine 3, hätte dieses Haus keinen Platz mehr für seine 3. Also ist mindestens eines eine 7. Streiche die 7 aus jedem Feld, das beide sieht.
lesson-empty-rectangle = Wähle eine Ziffer, und suche einen Block, in dem alle ihre Plätze in einer Zeile und einer Spalte liegen, wie ein L oder ein Kreuz. Suche nun eine andere Spalte mit nur zwei Plätzen für die Ziffer, einem davon in dieser Zeile. Steht die Ziffer dort, muss der Block sie in seiner eigenen Spalte haben. Wenn nicht, steht sie auf dem anderen Platz. Streiche die Ziffer so oder so aus dem Feld, in dem die Spalte des Blocks die Zeile des anderen Platzes kreuzt. Dasselbe gilt mit vertauschten Zeilen und Spalten.
lesson-naked-quad = Suche in einem Haus vier Felder, die zusammen nur vier verschiedene Kandidaten haben. Kein Feld muss alle vier haben. Vier Felder brauchen vier Ziffern, also verbrauchen sie alle. Streiche diese Ziffern aus allen anderen Feldern des Hauses.
lesson-hidden-quad = Suche in einem Haus vier Ziffern, deren Plätze alle in denselben vier Feldern liegen. Beginne am besten mit Ziffern, die wenige Plätze haben. Das Haus braucht diese vier Ziffern, also füllen sie die vier Felder. Streiche alle anderen Kandidaten aus diesen Feldern.
lesson-hidden-rectangle = Suche ein Rechteck in zwei Blöcken, dessen Ecken zwei Kandidaten gemeinsam haben, etwa 3 und 7, und beginne bei einer Ecke, die nur diese hat. Betrachte die gegenüberliegende Ecke. Angenommen, in ihrer Zeile und in ihrer Spalte passt die 3 nur in das Rechteck. Dann würde eine 7 dort alle vier Ecken mit 3 und 7 füllen, die sich zu einer zweiten Lösung vertauschen ließen. Streiche die 7 aus dieser Ecke.
lesson-avoidable-rectangle = Das ist ein eindeutiges Rechteck, das du schon teilweise ausgefüllt hast. Suche vier Felder in zwei Zeilen, zwei Spalten und zwei Blöcken, von denen keines eine Vorgabe ist. Enthalten drei davon 4, 9 und 4, mit den Vieren in gegenüberliegenden Ecken, kann das letzte keine 9 sein. Sonst könntest du die Vieren und Neunen vertauschen, und das Rätsel hätte zwei Lösungen. Sind noch zwei Ecken offen, und hat jede nur die Ziffer des Musters und dieselbe zusätzliche, bekommt eine von ihnen diese zusätzliche Ziffer.
lesson-finned-x-wing = Suche einen X-Wing, den nur ein oder zwei zusätzliche Plätze stören, die im selben Block wie eine seiner Ecken liegen. Diese Plätze sind die Flosse. Entweder enthält die Flosse die Ziffer, oder der X-Wing wirkt wie gewohnt. Streiche die Ziffer also aus den Feldern, aus denen der X-Wing sie entfernen würde und die zugleich die ganze Flosse sehen.
lesson-simple-coloring = Wähle eine Ziffer und ein Haus, in dem sie nur zwei Plätze hat. Färbe den einen blau und den anderen grün. Mache von jedem aus in anderen Häusern mit nur zwei Plätzen weiter, und wechsle dabei immer die Farbe. Die Ziffer steht entweder in allen blauen oder in allen grünen Feldern. Sehen zwei Felder derselben Farbe einander, streiche die Ziffer aus allen Feldern dieser Farbe. Streiche sie außerdem aus jedem anderen Feld, das beide Farben sieht.
lesson-jellyfish = Das ist ein X-Wing mit vier Reihen. Wähle eine Ziffer, und suche vier Zeilen, in denen alle ihre Plätze in denselben vier Spalten liegen. Jede Zeile braucht die Ziffer in einer anderen Spalte, also versorgen sie zusammen alle vier Spalten. Streiche sie aus dem Rest dieser Spalten. Dasselbe gilt mit vertauschten Zeilen und Spalten.
lesson-unique-loop = Das ist ein eindeutiges Rechteck mit sechs oder mehr Ecken. Suche eine Schleife aus Feldern mit zwei gemeinsamen Kandidaten, die in jedem Haus, das sie berührt, genau zwei Felder hat. Enthielten sie nur diese zwei Ziffern, könntest du sie ringsum vertauschen und bekämst eine zweite Lösung. Hat also nur ein Feld der Schleife weitere Kandidaten, streiche dort die beiden gemeinsamen.
lesson-finned-swordfish = Suche einen Schwertfisch, den nur einige zusätzliche Plätze in einem Block stören. Diese Plätze sind die Flosse. Entweder enthält die Flosse die Ziffer, oder der Schwertfisch wirkt wie gewohnt. Streiche die Ziffer also aus den Feldern, aus denen der Schwertfisch sie entfernen würde und die zugleich die ganze Flosse sehen.
lesson-wxyz-wing = Suche vier Felder, die zusammen nur vier Kandidaten haben, etwa 1, 2, 3 und 4, und die nicht alle einander sehen. Angenommen, alle ihre Einsen sehen einander, ebenso ihre Zweien und ihre Dreien. Dann können diese Ziffern nur drei der Felder füllen, also ist mindestens ein Feld eine 4. Streiche die 4 aus jedem Feld, das alle Vieren der vier Felder sieht.
lesson-x-chain = Wähle eine Ziffer, und nimm an, dass sie auf einem ihrer Plätze nicht steht. Bleibt dadurch in einem Haus nur ein Platz, muss sie dort stehen. Auf einem Platz, den dieser sieht, steht sie dann nicht, wodurch in einem anderen Haus nur ein Platz bleiben kann, und so weiter. Höre bei einem Platz auf, auf dem die Ziffer stehen muss. Sie steht in deinem ersten oder deinem letzten Feld, also streiche sie aus jedem Feld, das beide sieht.
lesson-xy-chain = Diese Kette läuft durch Felder mit nur zwei Kandidaten. Nimm an, das erste ist keine 3 und bekommt daher seine andere Ziffer. Ein Feld, das es sieht, verliert dann diese Ziffer und bekommt seine eigene andere, und so weiter. Erreichst du ein Feld, das zur 3 wird, ist das erste oder das letzte Feld eine 3. Streiche die 3 aus jedem Feld, das beide sieht.
lesson-3d-medusa = Das ist Färben mit mehreren Ziffern zugleich. Gib einem Kandidaten eine Farbe. Die andere Farbe bekommt sein Partner in jedem Feld mit zwei Kandidaten und in jedem Haus mit zwei Plätzen für seine Ziffer; mache von dort aus weiter. Eine Farbe ist überall richtig, die andere überall falsch. Streiche also jeden Kandidaten, den beide Farben ausschließen. Widerspricht eine Farbe sich selbst, oder lässt sie einem Feld keinen Kandidaten, streiche alle Kandidaten dieser Farbe.
lesson-finned-jellyfish = Suche eine Qualle, die nur durch einige zusätzliche Plätze in einem Block gestört wird. Diese Plätze sind die Flosse. Entweder enthält die Flosse die Ziffer, oder die Qualle wirkt wie gewohnt. Streiche die Ziffer also aus den Feldern, aus denen die Qualle sie entfernen würde und die zugleich die ganze Flosse sehen.
lesson-sue-de-coq = Suche dort, wo eine Zeile einen Block kreuzt, zwei Felder mit zusammen vier Kandidaten, etwa 1, 2, 3 und 4. Suche in der Zeile ein weiteres Feld nur mit 1 und 2 und im Block eines nur mit 3 und 4. In diesen vier Feldern kann sich keine Ziffer wiederholen, also verbrauchen sie alle vier. Streiche 1 und 2 aus dem Rest der Zeile sowie 3 und 4 aus dem Rest des Blocks. Es geht auch mit einer Spalte und mit mehr Feldern und Ziffern.
lesson-als-xz = Ein Almost Locked Set (ALS) ist eine Gruppe von Feldern eines Hauses, die einen Kandidaten mehr hat als Felder, etwa zwei Felder mit 1, 2 und 3. Verliert sie eine Ziffer, muss sie alle anderen enthalten. Suche zwei solche Gruppen, die beide 1 und 2 haben und bei denen jede 1 der einen jede 1 der anderen sieht. Eine Gruppe muss ohne die 1 auskommen und enthält daher die 2. Streiche die 2 aus jedem Feld, das alle Zweien beider Gruppen sieht.
lesson-aligned-pair-exclusion = Wähle zwei Felder, und liste alle Möglichkeiten auf, beide zu füllen. Verwirf jede, bei der Felder, die einander sehen, dieselbe Ziffer haben. Verwirf auch jede, die einem dritten Feld, das beide sieht, alle Kandidaten nimmt. Kommt ein Kandidat in keiner der übrigen Möglichkeiten vor, streiche ihn.
lesson-aic = Nimm an, ein Kandidat ist falsch. Bleibt dadurch in seinem Feld nur ein Kandidat oder in einem Haus nur ein Platz für seine Ziffer, ist dieser richtig. Ein richtiger Kandidat macht wiederum jeden anderen in seinem Feld falsch, ebenso dieselbe Ziffer in jedem Feld, das er sieht. Mache abwechselnd mit falsch und richtig weiter, und höre bei einem richtigen auf. Dein erster oder dein letzter Kandidat ist richtig, also streiche jeden Kandidaten, den jeder der beiden ausschließen würde. Schließt der letzte auch den ersten aus, ist die Kette eine geschlossene Schleife, und du darfst dasselbe für jeden richtigen Kandidaten und den falschen danach tun.
lesson-grouped-aic = Das ist eine alternierende Kette, in der mehrere Kandidaten wie einer wirken können. Eine Gruppe besteht aus den Plätzen für eine Ziffer dort, wo sich zwei Häuser kreuzen, etwa ein Block und eine Zeile. Sie ist richtig, wenn einer dieser Plätze es ist, und schließt dann die Ziffer in jedem Feld aus, das sie alle sieht. Lässt deine Kette einem Haus also nur eine Gruppe für eine Ziffer, mache von dieser Gruppe aus weiter. Streiche wie zuvor alles, was beide Enden der Kette ausschließen.
lesson-franken-fish = Bei einem gewöhnlichen Fisch haben einige Zeilen alle ihre Plätze für eine Ziffer in ebenso vielen Spalten, oder umgekehrt. Bei einem Franken-Fisch darf ein Block jede dieser Reihen ersetzen. Wähle einige Häuser, die keinen Platz für die Ziffer gemeinsam haben, und decke alle diese Plätze mit ebenso vielen anderen Häusern ab. Die ersten Häuser verbrauchen die Ziffer jedes abdeckenden Hauses, also streiche sie aus dem Rest der abdeckenden Häuser.
lesson-finned-franken-fish = Suche einen Franken-Fisch, den einige wenige Plätze stören: seine Flossen. Eine Flosse ist ein Platz, den die abdeckenden Häuser nicht erfassen oder den zwei der ersten Häuser gemeinsam haben. Entweder enthält eine Flosse die Ziffer, oder der Fisch wirkt wie gewohnt. Streiche die Ziffer also aus den Feldern, aus denen der Fisch sie entfernen würde und die zugleich jede Flosse sehen.
lesson-als-xy-wing = Das ist ein XY-Wing mit einem Almost Locked Set (ALS) anstelle jedes Felds. Nimm an, das erste ALS enthält keine 3 und daher alle seine anderen Ziffern. Eine davon nimmt dem mittleren ALS eine Ziffer, das dann alle seine anderen enthält, und eine von diesen nimmt dem letzten ALS eine Ziffer. Kommt dadurch die 3 in das letzte, enthält das erste oder das letzte ALS die 3. Streiche die 3 aus jedem Feld, das alle Dreien der beiden sieht.
lesson-als-chain = Ein Almost Locked Set (ALS) wirkt in einer Kette wie ein Feld mit zwei Kandidaten. Nimmt die Kette ihm eine Ziffer, muss es alle seine anderen enthalten, und du kannst von jeder davon aus weitermachen. Verwende so viele ALS, wie du brauchst, mit beliebigen anderen Gliedern dazwischen. Entweder ist die Ziffer richtig, die du zuerst ausgeschlossen hast, oder die letzte, die du erreicht hast. Streiche alles, was beide ausschließen würden.
lesson-death-blossom = Wähle ein Feld als Stiel. Suche für jeden seiner Kandidaten ein Blütenblatt: ein Almost Locked Set (ALS), das diese Ziffer verlieren und daher alle seine anderen enthalten würde. Ist bei jedem Blütenblatt die 5 unter diesen anderen, enthält eines von ihnen die 5, was auch immer im Stiel steht. Streiche die 5 aus jedem Feld, das alle Fünfen aller Blütenblätter sieht.
lesson-aligned-triple-exclusion = Wähle drei Felder, und liste alle Möglichkeiten auf, sie alle zu füllen. Verwirf jede, bei der Felder, die einander sehen, dieselbe Ziffer haben. Verwirf auch jede, die einem weiteren Feld, das alle drei sieht, alle Kandidaten nimmt. Kommt ein Kandidat in keiner der übrigen Möglichkeiten vor, streiche ihn.
lesson-nishio = Nimm an, eine Ziffer steht in einem bestimmten Feld, und verfolge nur diese Ziffer. Streiche sie aus den Feldern, die es sehen, und setze sie überall, wo ein Haus nur noch einen Platz hat. Hat am Ende ein Haus keinen Platz mehr für sie, war deine Annahme falsch. Streiche die Ziffer aus dem Feld, mit dem du begonnen hast.
lesson-pattern-overlay = Wähle eine Ziffer, die nur noch wenige Plätze hat, und liste alle Möglichkeiten auf, sie so zu vervollständigen, dass sie in jedem Haus einmal steht. Jede solche Möglichkeit ist ein Muster, und die Lösung enthält eines davon. Streiche die Ziffer aus jedem Feld, das in keinem Muster vorkommt. Kommt ein Feld in jedem Muster vor, trage die Ziffer ein.
lesson-forcing-chain = Wähle ein Feld, probiere der Reihe nach jeden seiner Kandidaten, und verfolge Schritt für Schritt, was er erzwingt. Einer von ihnen muss richtig sein. Führen also alle zum selben Ergebnis, etwa dass ein anderes Feld keine 5 ist, steht dieses Ergebnis fest. Du kannst auch von allen Plätzen einer Ziffer in einem Haus ausgehen.
lesson-dynamic-forcing-chain = Nimm an, ein Kandidat ist richtig, und verfolge, was er erzwingt. Merke dir diesmal aber alles, was du unterwegs streichst. Mehrere dieser Streichungen zusammen können einem Feld nur einen Kandidaten oder einer Ziffer nur einen Platz lassen und dich so weiterbringen. Stößt du auf etwas Unmögliches, war deine Annahme falsch. Führt jeder Fall zum selben Ergebnis, steht dieses Ergebnis fest.
lesson-nested-forcing-chain = In den allerschwersten Rätseln bleibt sogar eine dynamische Forcing Chain stecken. Dann triffst du innerhalb deiner ersten Annahme eine zweite und schließt mit einer ganzen Kette einen weiteren Kandidaten aus. So kann die erste Kette weitergehen. Ohne Computer macht das kaum jemand.
lesson-trial-and-error = Wenn nichts anderes hilft, wähle ein Feld mit wenigen Kandidaten, und merke dir den Stand des Gitters. Probiere einen Kandidaten, und löse von dort aus weiter. Gerätst du in eine Sackgasse, geh zurück und streiche diesen Kandidaten. Das führt am Ende immer zum Ziel, dauert aber lange, und ein Fehler unterwegs ist schwer zu finden.

candidates-in = { $form ->
    [dat] der { $digits } in { $cells }
   *[other] die { $digits } in { $cells }
}
candidates-from = die { $digits } aus { $cells }
group-cage-at = { $form ->
    [akk] den { $sum }er-Käfig bei { $cell }
    [dat] dem { $sum }er-Käfig bei { $cell }
    [gen] des { $sum }er-Käfigs bei { $cell }
    [in] im { $sum }er-Käfig bei { $cell }
   *[other] der { $sum }er-Käfig bei { $cell }
}
group-diagonal-from = { $form ->
    [dat] der Diagonale ab { $cell }
    [gen] der Diagonale ab { $cell }
    [in] auf der Diagonale ab { $cell }
   *[other] die Diagonale ab { $cell }
}
clue-between = { $clue } zwischen { $first } und { $last }
clue-at = { $clue } bei { $first }
clue-from = { $clue } von { $first } bis { $last }
cell-is-within = { $cell } ist { $least } bis { $most }
cell-is-not = { $cell } ist keine { $digits }
cell-is = { $cell } ist { $digits }
group-has = { $group } enthält { $digits }

level-easy = leicht
level-medium = mittel
level-hard = schwer
level-expert = Experte
level-extreme = extrem

technique-full-house = Volles Haus
technique-cage-single = Letztes Feld eines Käfigs
technique-clue-single = Ziffer aus einer Bedingung
technique-hidden-single = Versteckter Einer
technique-naked-single = Nackter Einer
technique-rule-of-45 = 45er-Regel
technique-cage-combination = Käfigkombination
technique-clue-limits = Grenzen einer Bedingung
technique-clue-candidates = Kandidaten auf einer Bedingung
technique-cage-arrangement = Anordnung im Käfig
technique-cage-locked-digit = Pflichtziffer eines Käfigs
technique-wide-rule-of-45 = 45er-Regel für mehrere Häuser
technique-pointing = Block-Reihe-Ausschluss (Pointing)
technique-claiming = Reihe-Block-Ausschluss (Claiming)
technique-cage-claiming = Vom Käfig beanspruchte Ziffer
technique-clue-arrangement = Belegungen einer Bedingung
technique-clue-locked-digit = Pflichtziffer einer Bedingung
technique-naked-pair = Nacktes Paar
technique-common-peer = Gemeinsam gesehenes Feld
technique-hidden-pair = Verstecktes Paar
technique-clue-conflict = Konflikt durch eine Bedingung
technique-law-of-leftovers = Gesetz der Reste
technique-innies = Innies
technique-outies = Outies
technique-naked-triple = Nackter Dreier
technique-hidden-triple = Versteckter Dreier
technique-x-wing = X-Wing
technique-cage-conflict = Unvereinbare Kombinationen
technique-clue-rule-of-45 = 45er-Regel mit Bedingungen
technique-innie-outie-difference = Innie-Outie-Differenz
technique-remote-pair = Entferntes Paar
technique-skyscraper = Wolkenkratzer
technique-two-string-kite = Two-String Kite
technique-turbot-fish = Turbot Fish
technique-xy-wing = XY-Wing
technique-unique-rectangle = Eindeutiges Rechteck
technique-swordfish = Schwertfisch
technique-xyz-wing = XYZ-Wing
technique-bug = Bivalue Universal Grave (BUG)
technique-w-wing = W-Wing
technique-empty-rectangle = Leeres Rechteck
technique-naked-quad = Nackter Vierer
technique-hidden-quad = Versteckter Vierer
technique-hidden-rectangle = Verstecktes Rechteck
technique-avoidable-rectangle = Vermeidbares Rechteck
technique-finned-x-wing = X-Wing mit Flosse
technique-simple-coloring = Einfaches Färben
technique-jellyfish = Qualle
technique-unique-loop = Eindeutige Schleife
technique-finned-swordfish = Schwertfisch mit Flosse
technique-wxyz-wing = WXYZ-Wing
technique-x-chain = X-Kette
technique-xy-chain = XY-Kette
technique-3d-medusa = 3D-Medusa
technique-finned-jellyfish = Qualle mit Flosse
technique-sue-de-coq = Sue de Coq
technique-als-xz = ALS-XZ
technique-aligned-pair-exclusion = Paar-Ausschluss (APE)
technique-aic = Alternierende Kette (AIC)
technique-grouped-aic = Kette mit Gruppen
technique-franken-fish = Franken-Fisch
technique-finned-franken-fish = Franken-Fisch mit Flosse
technique-als-xy-wing = ALS-XY-Wing
technique-als-chain = ALS-Kette
technique-death-blossom = Death Blossom
technique-aligned-triple-exclusion = Dreier-Ausschluss (ATE)
technique-nishio = Nishio
technique-pattern-overlay = Musterüberlagerung
technique-forcing-chain = Forcing Chains
technique-dynamic-forcing-chain = Dynamische Forcing Chains
technique-nested-forcing-chain = Verschachtelte Forcing Chains
technique-trial-and-error = Versuch und Irrtum

cell-given = Zeile { $row }, Spalte { $column }: { $digit }, vorgegeben.
cell-entry = Zeile { $row }, Spalte { $column }: { $digit }.
cell-revealed = Zeile { $row }, Spalte { $column }: { $digit }, aufgedeckt.
cell-empty = Zeile { $row }, Spalte { $column }: leer.
cell-invalid = Zeile { $row }, Spalte { $column }: keine Ziffer.
cell-hidden = Zeile { $row }, Spalte { $column }: während der Pause verborgen.
cell-wrong = Das ist falsch.
cell-right = Das ist richtig.
cell-unjudged = Ob das richtig ist, steht noch nicht fest.
cell-repeats = Konflikt mit { $cell } { $groups-in }.
cell-breaks-sum = Sein Käfig kann nicht die Summe { $sum } ergeben.
cell-breaks-clue = Das verstößt gegen eine Bedingung: { $rule }.
cell-breaks-clue-with = Zusammen mit { $cell } verstößt das gegen eine Bedingung: { $rule }.
cell-center-marks = Notizen in der Mitte: { $digits }.
cell-corner-marks = Notizen in den Ecken: { $digits }.
cell-impossible-marks = Unmögliche Notizen: { $digits }.
cell-colors = Farben: { $colors }.
cell-houses = { CAPITAL($houses-in) }.
cell-no-region = Es liegt noch in keinem Gebiet.
cell-cage = Sein Käfig muss die Summe { $sum } ergeben: { $cells }.
clue-board = { $rule }.
clue-board-value = { $rule } ({ $value }).
clue-cells = { $rule }: { $cells }.
clue-value = { $rule } ({ $value }): { $cells }.
clue-outside = { $rule } ({ $value }): von { $first } bis { $last }.
clue-digits = { $rule } ({ $digits }): { $cells }.
clue-rows = { $rule } mit { $count } { $count-count ->
    [one] möglichen Belegung
   *[other] möglichen Belegungen
}: { $cells }.
clue-hidden = Während der Pause verborgen.
status-playing = { $filled } von { $cells } Feldern ausgefüllt.
status-digit = Die { $digit } ist ausgewählt. Noch zu setzen: { $count }.
status-mistakes = Fehler: { $mistakes }.
status-mistakes-left = Fehler: { $mistakes } von { $limit }.
status-paused = Das Spiel ist pausiert.
status-won = Gelöst in { $time }.
status-lost = Das Spiel ist verloren.
status-revealed = Die Lösung wird angezeigt.
status-editing = Gib die Vorgaben ein und fixiere sie, um zu spielen.
status-regions = Gezeichnete Gebiete: { $count } von { $size }.
untimed-revealed = Die Zeit dieses Spiels wird nicht gewertet, weil die Lösung angezeigt wurde.
untimed-lost = Die Zeit dieses Spiels wird nicht gewertet, weil es schon einmal verloren war.
untimed-hint = Die Zeit dieses Spiels wird nicht gewertet, weil es einen Tipp gab.
untimed-revealed-cell = Die Zeit dieses Spiels wird nicht gewertet, weil ein Feld aufgedeckt wurde.
untimed-filled = Die Zeit dieses Spiels wird nicht gewertet, weil Ziffern automatisch eingetragen wurden.
untimed-checked = Die Zeit dieses Spiels wird nicht gewertet, weil die Einträge auf Fehler geprüft wurden.
untimed-restarted = Die Zeit dieses Spiels wird nicht gewertet, weil die Uhr neu gestartet wurde.
untimed-paused = Die Zeit dieses Spiels wird nicht gewertet, weil das Gitter während einer Pause zu sehen war.
untimed-head-start = Die Zeit dieses Spiels wird nicht gewertet, weil das Rätsel eingetippt wurde oder schon begonnen war.
untimed-several-solutions = Die Zeit dieses Spiels wird nicht gewertet, weil das Rätsel mehr als eine Lösung hat.
untimed-nearly-full = Die Zeit dieses Spiels wird nicht gewertet, weil das Rätsel zu wenige leere Felder hat.
untimed-seen = Die Zeit dieses Spiels wird nicht gewertet, weil das Rätsel schon bekannt war.
rules-boxes = Trage in jedes leere Feld eine Ziffer von 1 bis { $highest } ein, sodass jede Zeile, jede Spalte und jeder umrandete Block jede Ziffer genau einmal enthält.
rules-jigsaw = Trage in jedes leere Feld eine Ziffer von 1 bis { $highest } ein, sodass jede Zeile, jede Spalte und jedes umrandete Gebiet jede Ziffer genau einmal enthält.
rules-letters = Buchstaben stehen für die Ziffern über 9: A ist 10 und so weiter.
rules-diagonal = Auch jede markierte Diagonale enthält jede Ziffer genau einmal.
rules-windoku = Auch jedes gefärbte Fenster enthält jede Ziffer genau einmal.
rules-extra-houses = Auch jede gefärbte Gruppe aus { $size } Feldern enthält jede Ziffer genau einmal.
rules-disjoint = Auch die Felder, die in ihren Blöcken an derselben Stelle liegen, enthalten jede Ziffer genau einmal.
rules-killer = Die Ziffern in einem gestrichelten Käfig ergeben zusammen die Zahl in seiner Ecke, und keine kommt doppelt vor. Jede ganze Zeile, jede Spalte und jeder Block hat die Summe { $sum }.
rules-only-at = Das gilt nur für solche Bedingungen, die bei { $cells } beginnen.
rules-givens = Die Ziffern, die zu Beginn schon dastehen, sind die Vorgaben. Sie lassen sich nicht ändern.
rules-winning = Eine Ziffer, die gegen eine Regel verstößt, erzeugt einen Konflikt. Du gewinnst, wenn das Gitter voll ist und es keinen Konflikt gibt.
rules-tip = Wähle für den Anfang eine Ziffer und einen Block, und suche das einzige Feld dieses Blocks, in dem die Ziffer keinen Konflikt erzeugt.
rules-killer-tip = Suche für den Anfang einen Käfig mit sehr kleiner oder sehr großer Summe: Dafür gibt es nur wenige Kombinationen.
hint-look = Sieh dir { $groups-akk } an.
hint-look-for = Suche { $groups-in } nach diesem Muster: { $techniques }.
hint-look-for-several = Beginne { $groups-in }. Bis zur nächsten Ziffer sind es { $steps } Schritte. Du brauchst: { $techniques }.
hint-look-for-cell = Beginne { $groups-in }. Der Weg zu { $cell } hat { $steps } { $steps-count ->
    [one] Schritt
   *[other] Schritte
}. Du brauchst: { $techniques }.
hint-clue = Sieh dir { $clues-akk } an.
hint-clue-for = Suche bei { $clues-dat } nach diesem Muster: { $techniques }.
hint-clue-for-several = Beginne mit { $clues-dat }. Bis zur nächsten Ziffer sind es { $steps } Schritte. Du brauchst: { $techniques }.
hint-clue-for-cell = Beginne mit { $clues-dat }. Der Weg zu { $cell } hat { $steps } { $steps-count ->
    [one] Schritt
   *[other] Schritte
}. Du brauchst: { $techniques }.
mistake-in = { CAPITAL($groups-in) } steckt ein Fehler.
mistake-in-entry = Einer deiner Einträge { $groups-in } ist falsch.
mistake-in-notes = In den Notizen eines Felds { $groups-in } fehlt die richtige Ziffer.
wrong-entry = { $cell } ist keine { $digit }. Lösche sie.
incompatible-entry = Keine Lösung hat die { $digit } in { $cell } zusammen mit deinen früheren Einträgen. Lösche sie.
invalid-input = In { $cell } steht etwas, das keine Ziffer ist. Lösche es.
lost-note = Nichts schließt die { $digit } in { $cell } aus. Nimm sie wieder in die Notizen auf.
review-deduced = Die { $digit } in { $cell } ließ sich so herleiten: { $techniques }.
review-guess = Die { $digit } in { $cell } war geraten: Sie war richtig, ließ sich aber noch nicht herleiten.
review-mistake = Die { $digit } in { $cell } war ein Fehler.
review-helped = Die { $digit } in { $cell } wurde mit Hilfe gefunden.
review-choice = Die { $digit } in { $cell } war frei gewählt: Auch eine andere Ziffer wäre richtig gewesen.
review-unjudged = Es würde zu lange dauern, herauszufinden, woraus die { $digit } in { $cell } folgte.
refused-given = { $cell } ist eine Vorgabe und lässt sich nicht ändern
refused-paused = das Spiel ist pausiert
refused-playing = die Vorgaben sind schon fixiert
refused-won = das Spiel ist schon gewonnen
refused-lost = das Spiel ist verloren
refused-revealed = die Lösung wurde schon angezeigt
refused-editing = die Vorgaben werden noch bearbeitet
refused-previewing = die Lösung wird angezeigt; starte neu, um die Vorgaben wieder zu bearbeiten
refused-undo = es gibt nichts rückgängig zu machen
refused-redo = es gibt nichts wiederherzustellen
refused-no-checkpoint = es gibt keinen früheren Zwischenstand
refused-no-mistake = im Gitter ist kein Fehler
refused-second-chance = eine zweite Chance gibt es nur, wenn das Spiel durch Fehler verloren wurde
refused-no-hint = für diesen Spielstand wird kein Tipp angezeigt: Fordere zuerst einen an
refused-unavailable-step = dieser Schritt gehört nicht zu diesem Spielstand: Lass die Schritte neu auflisten
refused-not-over = nur ein beendetes Spiel lässt sich analysieren
refused-solved = das Gitter ist gelöst: Es muss nur noch geprüft werden
refused-invalid-input = { $cell } enthält eine ungültige Eingabe: Lösche sie oder gib eine Ziffer ein
refused-repeat = die Vorgaben widersprechen sich: { $first } und { $second } enthalten { $group-in } beide die { $digit }
refused-repeat-in-box = die Vorgaben widersprechen sich: { $first } und { $second } enthalten { $group-in } beide die { $digit }, wenn die Blöcke { $height } hoch und { $width } breit sind
refused-sum = die Vorgaben widersprechen sich: Mit seinen Ziffern kann { $cage } bei { $cell } nicht die Summe { $sum } ergeben
refused-clue = die Vorgaben widersprechen sich: Die Ziffern bei { $cell } verstoßen gegen Bedingung { $clue } ({ $rule })
refused-no-solution = die Vorgaben haben keine Lösung
refused-several-solutions = die Vorgaben haben mehr als eine Lösung
refused-size = das Rätsel hat die Größe { $found }x{ $found }, verlangt war aber { $asked }x{ $asked }
refused-variant = verlangt war ein Rätsel der Variante { $variant }, aber weder das Rätsel noch das Layout hat deren Gebiete, Käfige oder Bedingungen
refused-clues = das Rätsel hat Bedingungen, und dieses Programm hat nicht angegeben, dass es sie zeichnet: Es muss SUDOKIT_OPTION_DRAWS_CLUES setzen, oder draws_clues in seinen Optionen
refused-empty-list = die Liste hat kein Rätsel der Stufe „{ $level }“
refused-grade-not-in-list = die Liste hat kein Rätsel mit Grad { $grade }
refused-in-list = Zeile { $line }: { $detail }
refused-color = die Farbe { $color } gibt es nicht: Die Farben gehen von 1 bis { $highest }
refused-system-clock = dieses Spiel liest die Systemuhr: Das Host-Programm kann die Zeit nur liefern, wenn es das zu Beginn angibt
data-foreign = die Daten sind nicht von dieser Art oder nicht von sudokit
data-truncated = die Daten sind beschädigt: Sie enden zu früh
data-checksum = die Daten sind beschädigt: Ihre Prüfsumme stimmt nicht
data-inconsistent = die Daten sind beschädigt: Sie enthalten unmögliche Werte
data-newer = die Daten haben die Formatversion { $version } und brauchen ein neueres sudokit
data-newer-feature = eine Regel, eine Einstellung oder ein anderer Teil der Daten braucht ein neueres sudokit
data-clues = das Spiel hat Bedingungen, und dieses Programm hat nicht angegeben, dass es sie zeichnet: Es muss das Spiel mit SUDOKIT_OPTION_DRAWS_CLUES laden, oder mit draws_clues in seinen Optionen

refused-out-of-budget = das Budget war aufgebraucht, bevor es eine Antwort gab
refused-cancelled = der Aufruf wurde abgebrochen

generate-own-rules = die deines Layouts

generate-version = es gibt keine Generatorversion { $version }: Diese Bibliothek hat Version 1
generate-givens = kein Rätsel hat { $range } Vorgaben: Für eine eindeutige Lösung braucht es { $fewest } bis { $cells }
generate-symmetry = kein Muster aus { $range } Vorgaben hat die Symmetrie „{ $symmetry }“
generate-minimal = es ist kein minimales Rätsel mit mehr als { $most } Vorgaben bekannt
generate-too-full = ein Rätsel mit { $givens } Vorgaben ist zu voll für die Wertung { $rating }
generate-ratings = ein Rätsel mit der Wertung { $range } lässt sich nicht erzeugen: Für den Generator hat die Skala dort keinen Wert
generate-level = kein Rätsel der Stufe „{ $level }“ hat die Wertung { $range }
generate-technique = ein Rätsel, dessen schwerste Technik „{ $technique }“ ist, hat nie die Wertung { $range }: Gib keine Stufe oder Wertung an
generate-grade = kein Rätsel mit Grad { $grade } hat die Wertung { $range }: Gib den Grad ohne Stufe, Wertung oder Technik an
generate-cages-below-grade = diese Käfige haben ohne Vorgaben Grad { $found }, also erreicht kein Rätsel mit ihnen { $wanted }
generate-too-large-for-grade = Killer mit Grad { $grade } zu prüfen dauert bei Gittern über { $size }x{ $size } zu lange: Wähle höchstens Grad { $hardest }
generate-not-practised = für „{ $technique }“ gibt es keine Übungsrätsel
generate-cages-too-easy = diese Käfige haben ohne Vorgaben die Wertung { $rating }, also erreicht kein Rätsel mit ihnen { $lowest }
generate-not-on-layout = „{ $technique }“ kommt bei diesem Layout nicht vor: Wähle die Variante, zu der die Technik gehört
generate-too-large-for-minimal = minimale Rätsel zu prüfen dauert bei Gittern über { $size }x{ $size } zu lange
generate-too-large-for-extreme-killer = extreme Killer zu prüfen dauert bei Gittern über { $size }x{ $size } zu lange
generate-no-extra-houses = der Generator erfindet keine Zusatzhäuser: Gib ein Layout an, das welche hat
generate-no-clues = nenne die Bedingungen, die erzeugt werden sollen, etwa thermometer, oder gib ein Layout an, das welche hat
generate-too-large-for-extreme-clues = extreme Rätsel mit diesen Regeln ließen sich bei Gittern über { $size }x{ $size } nur durch Ausprobieren lösen
generate-unsuited = die Variante { $variant } { $why }
generate-disjoint-jigsaw = disjunkte Gruppen richten sich nach den Stellen in rechteckigen Blöcken, und die hat ein Chaos-Sudoku nicht
generate-clash = kein { $size }x{ $size }-Gitter erfüllt diese Regeln zugleich: { $names }
generate-always-easy = ein gewöhnliches 4x4 ist immer leicht: Wähle diese Stufe oder Grad 1, oder nimm eine Variante dazu
generate-no-solution = kein Gitter erfüllt alle Regeln dieses Layouts
generate-no-grid-found = auch eine lange Suche fand kein Gitter, das alle Regeln dieses Layouts erfüllt
generate-no-puzzle-found = dieses Layout hat kein solches Rätsel oder zu wenige, um in { $tries } Versuchen eines zu finden: Wähle eine andere Stufe oder einen anderen Grad, oder lass eine andere Anforderung weg
range = { $lowest } bis { $highest }

symmetry-none = keine
symmetry-half-turn = halbe Drehung
symmetry-quarter-turn = Vierteldrehung
symmetry-mirror = Spiegelung
symmetry-diagonal = diagonal

form-share-code = Rätselcode
bad-two-codes = es sind zwei: Gib jedem eine eigene Zeile
bad-damaged-code = er ist beschädigt oder abgeschnitten: Kopiere ihn noch einmal vollständig
bad-newer-code = er stammt aus einer neueren Version: Aktualisiere, um ihn zu lesen

read-line = Zeile { $line }: { $fault }
read-no-puzzle = der Text enthält kein Rätsel in einem bekannten Format
read-unknown-format = { $text } hat ein unbekanntes Format: Darin wurde kein Rätsel gefunden
read-unknown-list = mit { $text } beginnt { $what }, in einem unbekannten Format: Schreibe das Rätsel als Gitter oder als JSON
read-unknown-xml = <{ $root }> ist ein unbekanntes Format: Es enthält weder ein Spiel von Open Sudoku oder KSudoku noch ein Bild von sudokit
read-only-solution = das enthält eine Lösung, aber kein Rätsel in einem bekannten Format
read-only-regions = das ist der Gebietsplan eines Chaos-Sudokus ohne Rätsel: Schreibe beides als Vorgaben|Gebiete
read-second-puzzle = hier beginnt ein zweites Rätsel, erwartet wurde aber nur eines
read-cut-short = hier werden { $announced } Rätsel angekündigt, es { $found-count ->
    [one] folgt
   *[other] folgen
} aber nur { $found }
read-not-text = das ist { $what }: Als Text lässt sich das nicht lesen
read-lfs-pointer = das ist ein Git-LFS-Zeiger und nicht die Datei selbst: Führe `git lfs pull` aus
read-too-large = dieses Gitter hat die Größe { $size }x{ $size }, unterstützt wird aber höchstens 25x25
read-overlapping = das sind überlappende Gitter wie bei einem Samurai, und die werden nicht unterstützt
read-rounded-number = eine Tabellenkalkulation hat aus dem Rätsel die Zahl { $number } gemacht: Importiere die Spalte als Text
read-short-number = { $found } Felder gefunden, aber ein Rätsel hat 81: Vielleicht hat eine Tabellenkalkulation die führenden Nullen entfernt
read-spreadsheet-error = { $symbol } in { $cell } ist ein Fehlerwert einer Tabellenkalkulation und kein Feld
read-too-long = { $part } überschreitet die Grenze von { $limit } Bytes
read-too-deep = dieses Dokument ist tiefer als { $limit } Ebenen verschachtelt
read-stray = { $text } ist kein Rätsel: Beginne einen Kommentar mit #
read-symbol = { $symbol } in { $cell } ist kein gültiges Feld: Schreibe eine Ziffer von 1 bis { $size } oder . für ein leeres Feld
read-cell-count = { $found } { $found-count ->
    [one] Feld
   *[other] Felder
} gefunden, aber ein Rätsel hat { $expected }
read-row-length = { $found } { $found-count ->
    [one] Feld
   *[other] Felder
} gefunden, aber eine Zeile hat { $size }
read-row-count = das Gitter, das hier beginnt, hat { $rows }, braucht aber { $size }
read-malformed = fehlerhafte Eingabe ({ $what }): { $reason }
read-unsupported-rule = „{ $rule }“ wird nicht unterstützt, und ohne eine seiner Regeln wäre es ein anderes Rätsel
read-mistaken-boxes = die Vorgaben widersprechen sich in den angenommenen { $height }x{ $width }-Blöcken ({ $height } hoch und { $width } breit), haben aber genau eine Lösung, wenn die Blöcke { $width } hoch und { $height } breit sind: Zeichne die Grenzen ein, oder schreibe das Rätsel als JSON mit "regions"
read-lacks-variant = das Rätsel gibt nicht an, wo seine Regeln der Variante { $variant } gelten: Schreibe es als JSON
read-unsupported-format = nicht unterstützt: { $what }
read-needs-server = der Link enthält sein Rätsel nicht, zum Lesen wäre also ein Server nötig: Füge das Rätsel selbst ein
read-left-out = das Lesen dieses Formats ({ $what }) fehlt in diesem Build: Schalte das Feature `formats` ein
read-not-basic = nicht lesbar ({ $what }): { $why }
read-perhaps-not-basic = { $fault }. Falls das kein Versehen ist: { $why }
read-one-row = 1 Zeile
read-rows = { $count } Zeilen
read-only-basic = der Build nur für Spiele liest nur Zeilen, Gitter, Rätselcodes und das JSON von sudokit; andere Formate brauchen den vollständigen Build

read-companion-board = ein Gitter, das zu einem anderen gehört
unread-in-this-build = { $what } (in diesem Build nicht lesbar)

unread-blanks = die Mischung aus { $first } und { $other } für leere Felder
other-format-candidates = eine Zeile mit 729 Kandidaten

outcome-no-solution = hat keine Lösung
outcome-several-solutions = hat mehr als eine Lösung
outcome-other-solution = hat eine andere Lösung als die mitgelieferte
outcome-full = ist ein volles Gitter, also vielleicht nur die Lösung
outcome-interrupted = wurde nicht gelöst, denn { $why }
read-doubt = { $what } – das steht vielleicht für { $meaning }, und das Rätsel, wie es gelesen wurde, { $outcome }: { CAPITAL($advice) }

unread-regions = der Gebietsplan

starts-unordered-cells = eine Liste von Feldern, die nicht in Lesereihenfolge stehen
unread-marks = die Markierungen auf einigen Feldern

unread-flag = das Flag { $flag }

other-format-ipuz = ein ipuz-Rätsel, das kein Sudoku ist
other-rule-operator = ein Käfig mit { $operator }
other-rule-cage-without-sum = ein Käfig ohne Summe
bad-zone = eine Zone oder ein Käfig passt nicht ins Gitter

form-killer-code = Killer-Code

form-ksudoku = KSudoku-Spielstand
bad-element = in { $element } fehlt { $key }
bad-group-count = es gibt zu viele Gruppen
other-format-three-dimensions = ein dreidimensionales Gitter
bad-history = der Verlauf steht vor dem Rätsel
bad-move-off-board = ein Zug liegt außerhalb des Gitters

other-format-gnome-save = ein Spielstand von GNOME Sudoku
form-ipuz = ipuz

other-format-open-sudoku = diese Version der Felder von Open Sudoku
form-open-sudoku = Spiel von Open Sudoku
bad-open-sudoku-cell = ein Feld hat nicht die Form value|notes|editable

bad-direction = { $name } ist keine Richtung
bad-copy = eine Kopie hat mehr oder weniger Felder als ihr Original
other-rule-negative = Negativregel für { $rule }

unread-parity = die Parität einiger Felder
unread-given-marks = die vorgegebenen Notizen
unread-drawing = die Zeichnung vom Typ { $key }

unread-fog = der Nebel
unread-colors = die Farbe einiger Felder
unread-cage = die Zeichnung eines Käfigs
other-rule-no-region = ein Feld ohne Gebiet
other-format-not-square = ein Gitter, das nicht quadratisch ist
other-format-repeats = ein Gitter, in dessen Zeilen und Spalten sich Ziffern wiederholen dürfen
form-link = Link
bad-cell = { $name } ist kein Feld des Gitters
bad-missing = { $key } fehlt
bad-part = im Teil { $name }: { $reason }

unread-unfinished-clue = eine unfertige Bedingung der Art { $rule }
bad-clue-count = es gibt mehr als { $most } Bedingungen
bad-bulb = eine Linie beginnt nicht in ihrem Kreis
bad-outside-clue = die Bedingung bei { $place } zeigt auf kein Feld

other-rule-global-entropy = globale Entropie
other-rule-look-and-say-cages = Look-and-say-Käfige
other-rule-sequence-lines = Sequenzlinien
other-rule-lockout-lines = Lockout-Linien
other-rule-double-arrows = Doppelpfeile
other-rule-numbered-rooms = Numbered Rooms
other-rule-row-indexers = Zeilenindex-Felder
other-rule-column-indexers = Spaltenindex-Felder
other-rule-custom-constraint = eine selbst definierte Bedingung
unread-line = die Zeichnung einer Linie
unread-symbol = die Zeichnung eines Symbols
unread-drawn-clue = eine Bedingung, die nur gezeichnet ist
other-rule-type = die Bedingung vom Typ { $number }
other-rule-negative-dots = eine Negativregel, die auch bei Punkten der anderen Farbe gilt
other-rule-slow-thermometers = langsame Thermometer
unread-branching-line = eine verzweigte Linie der Art { $rule }
other-rule-one-region-sum = eine gemeinsame Summe für alle Abschnitte einer Linie in einem Gebiet
bad-place = { $place } liegt außerhalb des Gitters
other-rule-partly-negative = Negativregel für { $rule } nur bei manchen Werten
other-rule-own-groups = Linien mit eigenen Zifferngruppen

other-format-digits = ein Gitter, dessen Ziffern nicht von 1 bis zu seiner Größe gehen
other-rule-second-regions = eine zweite Einteilung in Gebiete

unread-drawing-under = die Zeichnung unter { $key }
unread-pencil-marks = die Notizen
other-format-region-size = ein Gitter, dessen Gebiete nicht so groß sind wie seine Zeilen

bad-state = in { $section } fehlen einige Vorgaben
form-sdk = .sdk-Datei

other-format-solo-seed = ein Zufallsstartwert von Solo (anders als die Spiel-ID)
form-solo-id = Solo-ID
bad-no-givens = die Vorgaben fehlen
bad-no-regions = die Gebiete fehlen
bad-no-cages = die Käfige fehlen
bad-no-sums = die Summen fehlen
bad-sums = jeder Käfig braucht genau eine Summe
bad-extra-parts = es gibt mehr Teile, als die Parameter vorsehen
bad-symbol = { $symbol } gehört nicht in ein Gitter
bad-walls = die Trennlinien passen nicht zum Gitter

form-solo-save = Solo-Spielstand
other-format-not-solo = ein Spielstand eines anderen Spiels von Simon Tatham als Solo
bad-state-position = STATEPOS ist keine Zahl
bad-move = ein Zug passt nicht zum Gitter

form-links = Links

other-format-penpa = ein Penpa-Link
other-format-site = ein Link zu dieser Website
other-format-old-sudokuwiki = der ältere SudokuWiki-Link mit Kandidaten

unread-value = ein weiterer Wert ({ $fault })

other-format-gnome-share = ein geteilter Code von GNOME Sudoku
starts-map = ein Plan der Gebiete eines Chaos-Sudokus oder der Käfige eines Killers

bad-row = kein Eintrag von { $row } ist ein Rätsel
form-row = Tabellenzeile

unread-grid-below = das Gitter mit Markierungen darunter

form-line = Zeile
bad-groups = die Gruppen von Feldern sind verschieden lang

unread-candidates = die Kandidaten

starts-number-lines = eine Zahlenliste, etwa die Käfigliste eines Killers oder eine Vorgabe pro Zeile

starts-cage-map = ein Plan der Käfige eines Killers

bad-cut-short = das Ende fehlt
bad-no-data = ein Spiel hat keine Daten

form-hodoku = HoDoKu-Zeile
bad-deleted-candidate = { $item } ist kein gestrichener Kandidat: Schreibe Ziffer, Zeile und Spalte, etwa 436
bad-last-candidate = { $item } streicht den letzten Kandidaten seines Felds

starts-numbers = eine Zahlenliste, etwa die Käfigliste eines Killers oder die Positionen der Vorgaben

form-json = JSON
bad-type = erwartet wurde { $what }, gefunden aber { $found }
json-array = ein Array
json-object = ein Objekt
bad-key-twice = der Schlüssel { $key } kommt zweimal vor
json-number = eine ganze Zahl

bad-no-kind = bei einer Regel fehlt "kind"
bad-no-cells = bei einem Käfig fehlt "cells"
bad-no-sum = bei einem Käfig fehlt "sum": Gib null an, wenn er keine Summe haben soll
bad-position = "position" ist keine HoDoKu-Zeile
bad-position-givens = "position" hat andere Vorgaben
bad-color = die Farbe { $color } gibt es nicht: Die Farben gehen von 1 bis 32

this-puzzle = dieses Rätsel

meaning-overlap = überlappende Gitter
meaning-regions = die nicht gelesenen Gebiete eines Chaos-Sudokus
meaning-cages = die nicht gelesene Käfigliste eines Killers
meaning-extra-houses = nicht gelesene Zusatzhäuser
meaning-map = andere Häuser als die eines Chaos-Sudokus
meaning-clues = Bedingungen
meaning-rule = eine nicht gelesene Regel
advice-variant = füge sie mit --variant { $name } oder in den Optionen des Spiels hinzu
advice-json = schreibe das Rätsel als JSON mit { $keys }
advice-overlap = solche Gitter werden nicht unterstützt
advice-unsupported = diese Regel wird nicht unterstützt
advice-regions = schreibe das Rätsel als Vorgaben|Gebiete oder als JSON mit "regions"
advice-cages = schreibe das Rätsel als JSON mit "cages", jeweils mit "sum" und "cells" (ab 0 gezählt)
advice-candidates = als Bedingungen werden nur Vorgaben unterstützt
advice-unknown = füge eine Regel für das ganze Gitter mit --variant hinzu, jede andere im JSON

bad-borders = die Grenzen ergeben keine gleichen Blöcke, und ein Chaos-Sudoku braucht JSON
form-grid = Gitter

unread-map-above = der Plan darüber

this-document = dieses Dokument
form-utf-16 = UTF-16
file-zip = ein Zip-Archiv oder eine Tabelle, die als CSV gespeichert werden muss
file-gzip = ein gzip-Archiv
file-pdf = ein PDF
file-picture = ein Bild
file-binary = eine Binärdatei oder UTF-16 ohne Byte-Order-Mark

this-line = diese Zeile
form-xml = XML
starts-cage-list = die Käfigliste eines Killers
other-format-latin-square = ein lateinisches Quadrat ohne Blöcke
bad-damaged = der Inhalt ist beschädigt oder abgeschnitten
bad-number = ein Feld ist keine Zahl
bad-no-puzzle = es ist kein Rätsel enthalten
bad-no-game-id = es ist keine Spiel-ID enthalten
form-link-of = Link von { $site }
bad-lacks = { $part } fehlt

write-cannot-hold = das Format { $format } kann { $rule } nicht speichern: Verwende json oder svg
write-cannot-hold-clue = das Format { $format } kann die Regel „{ $rule }“ dieses Rätsels nicht speichern: Verwende json oder code
write-code-too-long = der Code des Rätsels wäre zu lang, um ihn wieder einzulesen: Verwende json
write-cannot-hold-progress = das Format { $format } kann { $progress } nicht speichern: Schreibe nur die Vorgaben, oder verwende code
write-bad-address = { $address } ist nicht die Adresse einer Seite: Sie braucht ein Schema wie https: und darf kein Leerzeichen enthalten
write-left-out = das Format { $format } fehlt in diesem Build: Verwende den vollständigen, mit dem Feature `formats`
lost-cages = Käfige
lost-diagonals = Diagonalen
lost-extra-houses = Zusatzhäuser
lost-regions = Chaos-Gebiete
lost-size = andere Größen als 9x9
lost-boxes = Blöcke dieser Form
lost-entries = Einträge
lost-colors = Farben
lost-notes = Notizen
