### sudokit in Japanese.
### Model-translated from en.ftl, and not reviewed by a native speaker.

# Only candidates-in has forms: `ga` goes before 入ります, and `wo` before 入れられます.
# candidates-from ends in its own を, so a verb follows it directly.

language-code = ja

list-comma = 、
list-and = 、
list-or = または
list-then = 、続いて
list-wide-and = 、
list-clauses = 、
list-sentences = { "" }

cell-name = r{ $row }c{ $column }
noun-region = 領域
group-region = 領域{ $number }
group-regions = 領域{ $numbers }
noun-box = ブロック
group-box = ブロック{ $number }
group-boxes = ブロック{ $numbers }
noun-column = 列
group-column = 第{ $number }列
group-columns = 第{ $numbers }列
noun-row = 行
group-row = 第{ $number }行
group-rows = 第{ $numbers }行
noun-diagonal = 対角線
group-diagonal = 対角線{ $number }
group-diagonals = 対角線{ $numbers }
noun-window = ウィンドウ
group-window = ウィンドウ{ $number }
group-windows = ウィンドウ{ $numbers }
noun-extra-house = 追加ユニット
group-extra-house = 追加ユニット{ $number }
group-extra-houses = 追加ユニット{ $numbers }
noun-cage = ケージ
group-cage = ケージ{ $number }
group-cages = ケージ{ $numbers }
variant-diagonal = 対角線
variant-windoku = ウィンドウ
variant-jigsaw = ジグソー
variant-killer = キラー
variant-extra-house = 追加ユニット
variant-clues = 制約付き
variant-disjoint = 同位置

fault-off-board = マス{ $cell }は盤面の外です。マスの番号は0から{ $last }までです
fault-cell-count = マスが{ $found }個ありますが、{ $needed }必要です
fault-twice = { $cell }が2回指定されています
fault-gap = { $first }と{ $second }が接しておらず、途切れています
fault-apart = { $first }と{ $second }の間に置かれていますが、この2マスは隣り合っていません
fault-place = { $place }に置く必要があります
fault-no-value = 値が必要です
fault-needless = { $what }は指定できません
fault-value = 値が{ $value }ですが、指定できるのは{ $least }から{ $most }までです
fault-digit = 数字{ $digit }がありますが、この盤面の数字は1から{ $size }までです
fault-impossible = 1から{ $size }までのどの数字を使っても満たせません

needless-cells = マス
needs-two-or-more = 2個以上
needs-one-or-more = 1個以上
needs-two = 2個
needs-four = 4個
place-corner = 交点を囲む4マス
place-row-or-column = 1つの行または列の全体（端から順）
place-diagonal = 盤面の端から端までの斜めの並び（端から順）

needless-value = 値
needless-digits = 数字

limit-clues = 制約
limit-clue-cells = 制約のマス
limit-clue-digits = 制約の数字
limit-extra-houses = 追加ユニット

layout-size = サイズ{ $size }は範囲外です。サイズは4から25までです
layout-box-height = 高さ{ $height }のブロックでは{ $size }×{ $size }の盤面を敷き詰められません
layout-no-boxes = { $size }×{ $size }の盤面は長方形のブロックに分けられないので、ジグソーの領域が必要です
layout-no-windows = { $size }×{ $size }の盤面は長方形のブロックに分けられないので、ウィンドウもありません
layout-map-length = 領域マップは{ $found }マスですが、盤面は{ $expected }マスです
layout-no-region = { $cell }がどの領域にも属していません
layout-off-board = { $group }のマス{ $cell }は盤面の外です。マスの番号は0から{ $last }までです
layout-twice = { $group }に{ $cell }が2回指定されています
layout-house-size = { $group }は{ $found }マスですが、{ $size }マス必要です
layout-overlap = { $group }と{ $other }が{ $cell }で重なっています
layout-cage-size = ケージ{ $number }は{ $found }マスですが、ケージの大きさは1マスから{ $size }マスまでです
layout-sum = { $start }のケージ{ $number }は合計を{ $sum }にできません。作れる合計は{ $least }から{ $most }までです
layout-too-many = 1つのレイアウトで使える{ $what }は{ $most }個までです
layout-unknown-rule = 制約{ $number }の種類{ $kind }は、sudokitにないルールです
layout-clue = 制約{ $number }（{ $kind }）：{ $fault }
layout-fixed = レイアウトには、すべての{ $part }が最初からあります
layout-value = 合計を指定できるのはケージだけで、{ $part }には指定できません
layout-unfinished = ジグソーの領域が{ $size }個のうち{ $found }個しかありません。{ $cell }がどの領域にも属していません
layout-none-chosen = 削除する{ $part }のマスが指定されていません
layout-not-in = { $cell }はどの{ $part }にも属していません
layout-not-in-one = { $cell }とほかのマスをすべて含む{ $part }はありません
layout-no-clue = 種類{ $kind }のそのような制約は盤面にありません
layout-other-value = { $cell }の{ $part }の合計は{ $value }ではありません

rule-name-arrow = アロー
rule-noun-arrow = 矢印
rule-arrow = 矢印上の数字の合計は、根元の丸の中の数になります。丸が複数のマスにまたがるときは、その数字を並べて1つの数として読みます。
rule-idea-arrow = { $clue }では、線上の数字の合計が丸の中の数になります。
lesson-rule-arrow = 矢印の合計が最小でいくつになるかを考えましょう。同じブロックの3マスは互いに違う数字なので、合計は少なくとも1+2+3で、丸は6以上です。一方、丸の数にも上限があるので、長い矢印には小さい数字しか入りません。
fault-arrow-no-shaft = 丸の先にマスがありません
fault-arrow-pill = 複数マスの丸がまっすぐに並んでいません

rule-name-between = ビトウィーンライン
rule-noun-between = ビトウィーンライン
rule-between = ビトウィーンライン上の数字はどれも、一方の丸の数字より大きく、もう一方の丸の数字より小さくなります。
rule-idea-between = { $clue }では、線上の数字はどれも、一方の丸の数字より大きく、もう一方より小さくなります。
lesson-rule-between = 最小の数字と最大の数字は、ビトウィーンラインの線上には入らず、入るとすれば丸の中です。線上に互いに見えるマスが多いほど、2つの丸の差は大きくなります。どちらの丸が小さいほうかわかれば、あとは温度計とほぼ同じです。

rule-name-cage = 合計なしのケージ
rule-noun-cage = 合計なしのケージ
rule-cage = 点線のケージの中では、合計が書かれていなくても同じ数字は使えません。
rule-idea-cage = ケージの中では同じ数字は使えません。
lesson-rule-cage = 合計なしのケージのマスは、ユニットのマスと同じように互いに見えます。ただし、すべての数字が入るとは限りません。ブロックからはみ出しているマスを探しましょう。その数字は、そのブロックのうちケージの外のどこかに入るはずです。

rule-name-anti-knight = アンチナイト
rule-noun-anti-knight = アンチナイトのルール
rule-anti-knight = チェスのナイトの動き（八方桂）で移れるマスどうしには、同じ数字は入りません。
rule-idea-anti-knight = ナイトの動きで移れるマスどうしには、違う数字が入ります。
lesson-rule-anti-knight = 数字は、ナイトの動きで移れる最大8マスにも入れなくなります。数字の入る場所を探すときは、そこも必ず確かめましょう。ブロック内で入る場所が2、3か所に絞れたら、行や列、またはナイトの動きで、そのすべてから見えるマスを探します。
rule-name-anti-king = アンチキング
rule-noun-anti-king = アンチキングのルール
rule-anti-king = 斜めに接するマスどうしには、同じ数字は入りません。
rule-idea-anti-king = 斜めに接するマスどうしには、違う数字が入ります。
lesson-rule-anti-king = アンチキングのルールが効くのは、ブロックの境界をまたぐときだけです。ある数字の入る場所が境界沿いの数マスに限られるなら、境界の向こう側でそのすべてに接するマスには、その数字は入りません。

rule-name-clone = クローン
rule-noun-clone = クローン
rule-clone = 同じ色で塗られた2つのエリアには、同じ位置に同じ数字が入ります。
rule-idea-clone = { $clue }の2つのエリアには、同じ位置に同じ数字が入ります。
lesson-rule-clone = クローンで対応する2マスは、2か所にまたがる1つのマスと考えましょう。どちらか一方から見える数字は入りません。一方のエリアに入らない数字は、もう一方にも入りません。
needs-two-halves = 前半と後半で同じ数だけ

rule-name-entropic = エントロピーライン
rule-noun-entropic = エントロピーライン
rule-entropic = 数字を小・中・大に3等分したとき、薄橙色のエントロピーライン上で連続する3マスには、小・中・大の数字が必ず1つずつ入ります。
rule-idea-entropic = { $clue }では、連続する3マスに小・中・大の数字が1つずつ入るので、この3種類が同じ順で繰り返されます。
lesson-rule-entropic = 9×9では、1～3を小、4～6を中、7～9を大と考えます。エントロピーライン上では、3マスごとに同じ種類が現れます。まずマスを3つのグループに分け、具体的な数字はそのあとで考えましょう。
fault-entropic-size = 数字をちょうど3等分できる盤面が必要です

rule-name-greater-than = 不等号
rule-noun-greater-than = 不等号
rule-greater-than = マスの間の不等号は、とがった側に小さいほうの数字が入ることを表します。
rule-idea-greater-than = { $clue }では、とがった側の数字のほうが小さくなります。
lesson-rule-greater-than = 温度計と同じ要領で、不等号をマスからマスへたどりましょう。ユニットの最小の数字は不等号の開いた側には入らず、最大の数字はとがった側には入りません。まずこの2つの数字の場所を探します。

rule-name-difference = 白丸
rule-noun-difference = 白丸
rule-difference = 白丸をはさむ2つの数字の差は{ $value }です。
rule-idea-difference = { $clue }をはさむ数字の差は{ $value }です。
lesson-rule-difference = 白丸の片側が決まれば、反対側は多くても2通りです。差が通常どおり1なら、片側は奇数、反対側は偶数です。同じユニット内で白丸が続くところには連番が入り、増え続けるか減り続けるかのどちらかになります。
rule-name-ratio = 黒丸
rule-noun-ratio = 黒丸
rule-ratio = 黒丸をはさむ2つの数字は、一方がもう一方の{ $value }倍です。
rule-idea-ratio = { $clue }をはさむ数字は、一方がもう一方の{ $value }倍です。
lesson-rule-ratio = 9×9では、黒丸をはさめるのは1と2、2と4、3と6、4と8だけです。つまり5、7、9は黒丸の隣には入りません。同じユニット内で黒丸が2つ続けば、「1、2、4」か「2、4、8」です。
rule-name-non-consecutive = 非連続
rule-noun-non-consecutive = 非連続のルール
rule-non-consecutive = 上下左右に隣り合うマスには、連続する数字は入りません。
rule-idea-non-consecutive = 上下左右に隣り合うマスには、連続する数字は入りません。
lesson-rule-non-consecutive = 数字が入ると、上下左右の4マスには、それより1大きい数字と1小さい数字が入らなくなります。候補でも同じように考えられます。4か5のマスの隣には、4も5も入りません。また、ブロックの5が隣り合う2マスのどちらかに入るなら、どちらのマスにも4と6は入りません。
rule-name-negative-difference = 白丸をすべて表示
rule-noun-negative-difference = 白丸をすべて表示するルール
rule-negative-difference = 上下左右に隣り合うマスの間に丸がなければ、その数字の差は{ $value }ではありません。
rule-idea-negative-difference = 間に丸のない隣どうしの差は、{ $value }ではありません。
lesson-rule-negative-difference = 白丸がすべて表示されている問題では、丸のない境界も手がかりです。数字を入れるたびに、間に丸のない隣のマスから、白丸があれば入るはずの数字を消しましょう。
rule-name-negative-ratio = 黒丸をすべて表示
rule-noun-negative-ratio = 黒丸をすべて表示するルール
rule-negative-ratio = 上下左右に隣り合うマスの間に丸がなければ、一方の数字がもう一方の{ $value }倍になることはありません。
rule-idea-negative-ratio = 間に丸のない隣どうしでは、一方がもう一方の{ $value }倍になることはありません。
lesson-rule-negative-ratio = 黒丸がすべて表示されている問題では、丸のない境界も手がかりです。数字を入れるたびに、間に丸のない隣のマスから、その半分と2倍の数字を消しましょう。
variant-kropki = クロプキ

rule-name-little-killer = リトルキラー
rule-noun-little-killer = リトルキラー
rule-little-killer = 斜めの矢印が付いた数は、矢印の方向に斜めに並ぶ数字の合計です。この並びには同じ数字が入ってもかまいません。
rule-idea-little-killer = { $clue }では、数字の合計が{ $value }になります。
lesson-rule-little-killer = 短い斜めの並びや、合計が特に大きいもの、小さいものから始めましょう。リトルキラーでは同じ数字を使えますが、同じブロック内では使えません。そこで、ブロックごとに合計の最小と最大を求めます。

rule-name-maximum = 極大
rule-noun-maximum = 極大マスのルール
rule-maximum = 外向きの記号が付いた色付きのマスの数字は、記号の先にあるどのマスよりも大きくなります。
rule-idea-maximum = 極大マスの数字は、記号の先にあるどのマスよりも大きくなります。
lesson-rule-maximum = 極大マスの隣には、最大の数字は入りません。極大マスは隣のどのマスよりも大きいので、隣のマスのいくつかが互いに見えるなら、極大マスに小さい数字は入りません。
rule-name-minimum = 極小
rule-noun-minimum = 極小マスのルール
rule-minimum = 内向きの記号が付いた色付きのマスの数字は、記号のある側で隣り合うどのマスよりも小さくなります。
rule-idea-minimum = 極小マスの数字は、記号のある側で隣り合うどのマスよりも小さくなります。
lesson-rule-minimum = 極小マスの隣には、最小の数字は入りません。極小マスは隣のどのマスよりも小さいので、隣のマスのいくつかが互いに見えるなら、極小マスに大きい数字は入りません。
variant-min-max = 極大・極小

rule-name-modular = モジュラーライン
rule-noun-modular = モジュラーライン
rule-modular = 青緑または赤のモジュラーライン上で連続する{ $value }マスには、{ $value }で割った余りが互いに違う数字が入ります。
rule-idea-modular = { $clue }では、連続する{ $value }マスの数字を{ $value }で割った余りが互いに違うので、余りは同じ順で繰り返されます。
lesson-rule-modular = 9×9のモジュラーラインでは、数字を147、258、369の3種類に分けます。3マスごとに同じ種類が現れるので、数字が1つ決まれば、ラインの3分の1の種類がわかります。偶奇のラインでは、奇数と偶数の2種類です。

rule-name-odd = 奇数
rule-noun-odd = 奇数マスのルール
rule-odd = 灰色の丸があるマスには奇数が入ります。
rule-idea-odd = 灰色の丸があるマスは奇数です。
lesson-rule-odd = ユニット内の灰色の丸を数えましょう。残っている奇数と同じ数だけあれば、ほかの空きマスはすべて偶数です。
rule-name-even = 偶数
rule-noun-even = 偶数マスのルール
rule-even = 灰色の四角があるマスには偶数が入ります。
rule-idea-even = 灰色の四角があるマスは偶数です。
lesson-rule-even = ユニット内の灰色の四角を数えましょう。9×9では偶数は4つだけなので、ユニットに四角が4つあれば、ほかのマスはすべて奇数です。
variant-odd-even = 偶数・奇数

rule-name-palindrome = 回文
rule-noun-palindrome = 回文ライン
rule-palindrome = 丸のない灰色の線上の数字は、どちらの端から読んでも同じ並びになります。
rule-idea-palindrome = { $clue }は、どちらの端から読んでも同じ並びになります。
lesson-rule-palindrome = 回文ラインの最初のマスと最後のマス、2番目のマスと最後から2番目のマス、というように組にしましょう。組になった2マスは同じ数字なので、一方から見える数字は、もう一方にも入りません。

rule-name-quadruple = クアドラプル
rule-noun-quadruple = クアドラプル
rule-quadruple = 交点の丸に書かれた数字は、すべてその周りの4マスのどこかに入ります。
rule-idea-quadruple = { $clue }に書かれた数字は、すべてその周りの4マスのどこかに入ります。
lesson-rule-quadruple = クアドラプルの数字が入る場所は、多くても4か所です。4マスが並ぶ2つの行（または列）の一方にその数字がすでにあれば、もう一方に入るので、その行や列の残りのマスからは消せます。数字が4つ書かれていれば、4マスにほかの数字は入りません。
fault-quadruple-digits = 数字を1個から4個まで指定する必要があります
fault-quadruple-repeats = 同じ数字が3回指定されていますが、マスは2行にしかありません

rule-name-region-sum = 等和ライン
rule-noun-region-sum = 等和ライン
rule-region-sum = 青い等和ラインをブロックの境界で区切ると、どの区間も合計が同じになります。
rule-idea-region-sum = { $clue }では、ブロックごとの区間の合計がどれも同じになります。
lesson-rule-region-sum = 等和ラインのいちばん長い区間と、いちばん短い区間を比べましょう。同じブロックの3マスの合計は6以上なので、1マスだけの区間は6以上になり、3マスのほうには小さい数字が入ります。合計がわかれば、各区間は小さなケージと同じです。

rule-name-renban = 連番
rule-noun-renban = 連番ライン
rule-renban = ピンクの連番ラインには、連続する数字が1つずつ入ります。並ぶ順序は自由です。
rule-idea-renban = { $clue }には、連続する数字が順不同で入ります。
lesson-rule-renban = 連番ラインに入りうる連番を書き出し、そのすべてに共通する数字を探しましょう。9×9で5マスなら必ず5が入るので、ラインのすべてのマスから見えるマスは5ではありません。数字が1つ決まれば、ほかもそれに近い数字に限られます。

rule-name-sandwich = サンドイッチ
rule-noun-sandwich = サンドイッチ
rule-sandwich = 盤面の外にある囲みのない数は、その行または列で1と{ $size }の間にはさまれる数字の合計です。
rule-idea-sandwich = { $clue }では、パンにあたる1と{ $size }の間の数字の合計が{ $value }になります。
lesson-rule-sandwich = サンドイッチでは、具より先にパンの位置を探しましょう。合計から、間に何マスはさめるかがわかります。0ならパンは隣り合い、合計が大きいほど両端に寄ります。パンになれないマスに印を付けておきましょう。

rule-name-skyscraper = ビルディング
rule-noun-skyscraper = ビルディングの制約
rule-skyscraper = 盤面の外にある四角で囲まれた数は、数字をビルの高さと考えたとき、その方向から見えるビルの数です。高いビルの後ろにある低いビルは見えません。
rule-idea-skyscraper = { $clue }では、手前のどの数字よりも大きい数字がちょうど{ $value }個あります。
lesson-rule-skyscraper = ビルディングの制約が1なら、いちばん手前が最大の数字です。制約の数が大きいほど、温度計と同じように大きい数字は奥へ追いやられます。4つ見えるなら、最大の数字は手前の3マスには入りません。

rule-name-table = 特殊ルール
rule-noun-table = 特殊ルール
rule-table = 線でつながった小さな四角のあるマスには特殊ルールがあり、決められた組み合わせの数字しか入りません。
rule-idea-table = 特殊ルールにより、これらのマスには決められた組み合わせの数字しか入りません。
lesson-rule-table = 特殊ルールには、マスの埋め方の一覧があります。すでに消えた候補を使う埋め方を除いていきましょう。残った埋め方のどれにも現れない候補は消せます。
fault-table-rows = 各マスに数字を1つずつ割り当てた行が、1行以上必要です

rule-name-thermometer = 温度計
rule-noun-thermometer = 温度計
rule-thermometer = 灰色の温度計の数字は、根元の球から先端に向かって大きくなります。
rule-idea-thermometer = { $clue }では数字が順に大きくなるので、位置ごとに入る範囲が決まります。
lesson-rule-thermometer = 温度計の各マスは、前後のマスに入る数字の余地を残さなければなりません。9×9で5マスなら、根元は1～5、次のマスは2～6、という具合です。数字が1つ決まると両側の範囲が狭まるので、長い温度計から始めましょう。

rule-name-whisper = ウィスパー
rule-noun-whisper = ウィスパーライン
rule-whisper = 緑またはオレンジのウィスパーライン上で隣り合う数字の差は、{ $value }以上です。
rule-idea-whisper = { $clue }では隣どうしの差が{ $value }以上なので、小さい数字の隣は大きい数字、大きい数字の隣は小さい数字になります。
lesson-rule-whisper = 9×9で差が5以上なら、ライン上に5は入らず、小さい数字と大きい数字が交互に並びます。そのため、数字が1つ決まれば、どのマスが大きい数字かわかります。4の隣は9だけ、6の隣は1だけなので、互いに見える2マスの間には4も6も入りません。

rule-name-x-sum = Xサム
rule-noun-x-sum = Xサム
rule-x-sum = 盤面の外にある丸で囲まれた数は、その側から数えて最初のX個の数字の合計です。Xは、その1つ目の数字です。
rule-idea-x-sum = { $clue }では、最初の数字と同じ個数のマスを先頭から足すと{ $value }になります。
lesson-rule-x-sum = Xサムの最初の数字が何になりうるかを考えましょう。その数字自身も合計に含まれ、続く数字はすべて違うので、たいていの候補では合計が大きすぎるか小さすぎます。最初の数字が決まれば、足すマスはケージと同じです。

rule-name-xv = XV
rule-noun-xv = XVの記号
rule-xv = Xをはさむ2つの数字の合計は10、Vをはさむ2つの数字の合計は5です。
rule-idea-xv = { $clue }をはさむ数字の合計は{ $value }です。
lesson-rule-xv = Vは1と4、または2と3です。Xは5より小さい数字と5より大きい数字の組で、5は入りません。そこで、ユニット内の小さい数字を数えましょう。Vが2つあれば、4つとも使い切ります。
rule-name-negative-xv = XとVをすべて表示
rule-noun-negative-xv = XとVをすべて表示するルール
rule-negative-xv = 上下左右に隣り合うマスの間にXもVもなければ、その数字の合計は10でも5でもありません。
rule-idea-negative-xv = 間にXもVもない隣どうしの合計は、10でも5でもありません。
lesson-rule-negative-xv = XとVがすべて表示されている問題では、記号のない境界も手がかりです。たとえば3の隣には、間に記号がなければ2も7も入りません。
fault-xv-value = 値は、Xなら10、Vなら5にする必要があります

rule-name-zipper = ジッパー
rule-noun-zipper = ジッパーライン
rule-zipper = 薄紫のジッパーラインでは、中央から同じ距離にある2つの数字の合計が、どの組でも同じになります。ちょうど中央にマスがあれば、その数字がこの合計です。
rule-idea-zipper = { $clue }では、中央から同じ距離にある2つの数字の合計がどれも同じで、ちょうど中央にマスがあればその数字と等しくなります。
lesson-rule-zipper = ジッパーラインの中央の数字は、ライン上のほかのどの数字よりも大きいので、最大の数字が入るとすれば中央だけです。互いに見える組が多いと、組ごとに違う足し方が必要になるので、合計は大きくなります。

full-house = { $cell }は{ $house }の最後の空きマスなので、残っている数字の{ $digit }が入ります。
hidden-single = { $house }で{ $digit }が入る場所は1つしか残っていないので、{ $cell }は{ $digit }です。{ $if_crossed_out }{ $if_barred }{ $if_blockers }
    .if_crossed_out = { $crossed_out }では、この数字はすでに候補から消えています。
    .if_barred = { $barred }には、{ $clues }があるため入りません。
    .if_blockers = ほかの空きマスには、{ $blockers }があるため入りません。
hidden-single-by-sum = { $cages }に{ $digit }を入れると、合計が合いません。すると{ $house }で入る場所は1つだけになるので、{ $cell }は{ $digit }です。{ $if_crossed_out }{ $if_barred }{ $if_blockers }
    .if_crossed_out = { $crossed_out }では、この数字はすでに候補から消えています。
    .if_barred = { $barred }には、{ $clues }があるため入りません。
    .if_blockers = ほかの空きマスには、{ $blockers }があるため入りません。
naked-single = { $cell }には{ $digit }以外の数字が入らないので、{ $digit }に決まります。{ $if_crossed_out }{ $if_barred }{ $if_blockers }
    .if_crossed_out = { $crossed_out }は、すでに候補から消えています。
    .if_barred = { $clues }があるため、{ $barred }{ $barred-count ->
        [1] は
       *[other] のいずれも
    }入りません。
    .if_blockers = ほかの数字は使用済みで、{ $blockers }にあります。
naked-single-by-sum = { $cell }に{ $digits }{ $digits-count ->
    [1] を入れると
   *[other] のどれを入れても
}、{ $cage }の合計が合いません。すると候補は{ $digit }だけになるので、{ $digit }に決まります。{ $if_crossed_out }{ $if_barred }{ $if_blockers }
    .if_crossed_out = { $crossed_out }は、すでに候補から消えています。
    .if_barred = { $clues }があるため、{ $barred }{ $barred-count ->
        [1] は
       *[other] のいずれも
    }入りません。
    .if_blockers = ほかの数字は使用済みで、{ $blockers }にあります。
trial-and-error = ここから先の推論は長すぎてたどれないため、仮置きで調べます。{ $cell }にほかのどの数字を入れても行き詰まるので、{ $digit }に決まります。
common-peer = { $house }で{ $digit }が入る場所は{ $cells }だけです。そのすべてから見えるマスに{ $digit }は入らないので、{ $eliminations }消せます。
intersection = { $base }で{ $digit }が入る場所は、すべて{ $cover }にあります。そのため{ $cover }のほかのマスに{ $digit }は入らず、{ $eliminations }消せます。
naked-subset = { $cells }に入る数字は合わせて{ $digits }だけなので、これらの数字はここで使い切られます。{ $house }のほかのマスには入らないので、{ $eliminations }消せます。
hidden-subset = { $house }で{ $digits }が入る場所は{ $cells }だけなので、これらのマスはこの数字で埋まります。ほかの数字は入らないので、{ $eliminations }消せます。
fish = { $bases }で{ $digit }が入る場所は、すべて{ $covers }にあります。{ $bases }にはそれぞれ{ $digit }が1つずつ必要なので、{ $covers }の{ $digit }はそれで使い切られます。{ $covers }のほかのマスに{ $digit }は入らないので、{ $eliminations }消せます。
finned-fish = { $bases }で{ $digit }が入る場所は、{ $box }にあるフィン（{ $fins }）を除けば、すべて{ $covers }にあります。フィンに{ $digit }が入るか、{ $bases }が{ $covers }の{ $digit }を使い切るかのどちらかです。どちらの場合も、{ $covers }のほかのマスのうちフィン全体から見えるマスに{ $digit }は入らないので、{ $eliminations }消せます。
franken-fish = { $bases }で{ $digit }が入る場所は、すべて{ $covers }にあります。{ $bases }にはそれぞれ{ $digit }が1つずつ必要なので、{ $covers }の{ $digit }はそれで使い切られます。そこにあるほかのマスに{ $digit }は入りません。{ $if_overlaps }したがって、{ $eliminations }消せます。
    .if_overlaps = { $overlaps }にも入りません。そこに入ると、1つの{ $digit }がユニット2つ分を使ってしまい、数が足りなくなるからです。
finned-franken-fish = フィン（{ $fins }）に{ $digit }が入る場合と、入らない場合を考えます。入らない場合、{ $bases }にはそれぞれ{ $digit }が1つずつ必要で、入る場所は{ $covers }にしかありません。そのため、それらのユニットの{ $digit }は使い切られます。{ $if_overlaps }どちらの場合も、そこにあるほかのマスのうちフィン全体から見えるマスに{ $digit }は入らないので、{ $eliminations }消せます。
    .if_overlaps = このとき{ $overlaps }にも入りません。そこに入るとユニット2つ分を使ってしまい、数が足りなくなるからです。
overlay-removes = 行・列などのどのユニットにも1つずつ入るように、残りの{ $digit }の置き方をすべて書き出します。{ $if_taken }どの置き方にも現れない場所があるので、{ $eliminations }消せます。
    .if_taken = ただし、同じ方法で確定している{ $taken }とは、ぶつからないようにします。
overlay-places = 行・列などのどのユニットにも1つずつ入るように、残りの{ $digit }の置き方をすべて書き出します。{ $if_taken }すべての置き方に共通する場所があるので、{ $placements-wo }入れられます。
    .if_taken = ただし、同じ方法で確定している{ $taken }とは、ぶつからないようにします。
skyscraper = { $houses }では、{ $digit }が入る場所がそれぞれ2つだけです。この4マスのうち{ $near }はともに{ $bridge }にあるので、両方が{ $digit }になることはありません。そのため、残る{ $far }の少なくとも一方は{ $digit }です。その両方から見えるマスに{ $digit }は入らないので、{ $eliminations }消せます。
two-string-kite = { $houses }では、{ $digit }が入る場所がそれぞれ2つだけです。この4マスのうち{ $near }はともに{ $bridge }にあるので、両方が{ $digit }になることはありません。そのため、残る{ $far }の少なくとも一方は{ $digit }です。その両方から見えるマスに{ $digit }は入らないので、{ $eliminations }消せます。
turbot-fish = { $houses }では、{ $digit }が入る場所がそれぞれ2つだけです。この4マスのうち{ $near }はともに{ $bridge }にあるので、両方が{ $digit }になることはありません。そのため、残る{ $far }の少なくとも一方は{ $digit }です。その両方から見えるマスに{ $digit }は入らないので、{ $eliminations }消せます。
empty-rectangle = { $line }の{ $digit }は、{ $far }か{ $near }に入ります。{ $near }に入るなら、{ $bridge }のほかのマスには{ $digit }が入らないので、{ $box }の{ $digit }は{ $arm }に入ります。つまり、{ $far }が{ $digit }になるか、{ $arm }の{ $digit }が{ $box }に入るかのどちらかです。どちらの場合も、{ $eliminations }消せます。
xy-wing = { $pivot }は{ $first_digit }か{ $second_digit }です。{ $first_digit }なら、{ $first_tip }が{ $digit }に決まります。{ $second_digit }なら、{ $second_tip }が{ $digit }に決まります。そのため、{ $first_tip }と{ $second_tip }の両方から見えるマスに{ $digit }は入らず、{ $eliminations }消せます。
xyz-wing = { $pivot }は{ $first_digit }、{ $second_digit }、{ $digit }のいずれかです。{ $first_digit }なら、{ $first_tip }が{ $digit }に決まります。{ $second_digit }なら、{ $second_tip }が{ $digit }に決まります。つまり、この3マスのいずれかは{ $digit }です。そのすべてから見えるマスには入らないので、{ $eliminations }消せます。
wxyz-wing = { $cells }の4マスに入る数字は{ $digits }だけです。{ $others }は、それぞれ入る場所どうしがすべて互いに見えるため2回は使えず、埋められるのは多くても3マスです。つまり、{ $places }のいずれかは{ $digit }です。そのすべてから見えるマスに{ $digit }は入らないので、{ $eliminations }消せます。
w-wing = { $tips }の候補は、どちらも{ $digits }だけです。両方が{ $link }だとすると、{ $house }で{ $link }が入る場所がなくなります。つまり、少なくとも一方は{ $digit }です。その両方から見えるマスに{ $digit }は入らないので、{ $eliminations }消せます。
color-wrap = { $digit }の入る場所が2つだけのユニットでは、どちらか一方だけが正しいので、その2マスを別の色に塗ります。すると{ $digit }は、「{ $first }」のすべてに入るか、「{ $second }」のすべてに入るかのどちらかです。ところが、{ $clash }は同じ色なのに互いに見えます。この色は誤りなので、{ $eliminations }消せます。
color-trap = { $digit }の入る場所が2つだけのユニットでは、どちらか一方だけが正しいので、その2マスを別の色に塗ります。すると{ $digit }は、「{ $first }」のすべてに入るか、「{ $second }」のすべてに入るかのどちらかです。両方の色から見えるマスに{ $digit }は入らないので、{ $eliminations }消せます。
remote-pair = 候補が{ $digits }だけのマスをたどります。互いに見える2マスは違う数字になるので、一方の数字が「{ $first }」に、もう一方が「{ $second }」に入ります。両方のグループから見えるマスにはどちらの数字も入らないので、{ $eliminations }消せます。
medusa-colors = 候補が2つだけのマスや、ある数字の入る場所が2つだけのユニットでは、どちらか一方だけが正しい候補です。こうした対を別の色に塗り、そこから塗り広げます。すると、一方の色はすべて正しく、もう一方はすべて誤りになります。1色目は{ $first }です。2色目は{ $second }です。
medusa-victim = { $cell }に{ $digit }は入りません。1色目の「{ $first }」とも、2色目の「{ $second }」ともぶつかるからです。
medusa-trap = したがって、どちらの色が正しくても、{ $eliminations }消せます。
medusa-clash = 2色目には{ $clash }が含まれますが、この2つは両立しません。2色目はすべて誤りなので、{ $eliminations }消せます。
medusa-empty-cell = 2色目が正しいとすると、{ $cell }の候補がすべて消えてしまいます。2色目はすべて誤りなので、{ $eliminations }消せます。
unique-loop-one-cell = { $cells }に{ $digits }しか入らないとすると、2つの数字を入れ替えられるため、解が2つになってしまいます。ほかの候補があるのは{ $roof }だけです。このマスにはその候補が入るので、{ $eliminations }消せます。
bug-one-cell = { $extras }を消したとすると、どの空きマスも候補が2つになり、どのユニットでも残りの数字の入る場所が2つずつになります。このような盤面では、解がちょうど1つになることはありません。したがって、{ $roof }には消したはずの数字が入るので、{ $eliminations }消せます。
unique-loop-one-digit = { $cells }に{ $digits }しか入らないとすると、2つの数字を入れ替えられるため、解が2つになってしまいます。ほかの候補は{ $extra_digits }だけなので、{ $roof }のいずれかにこの数字が入ります。そのすべてから見えるマスに{ $extra_digits }は入らないので、{ $eliminations }消せます。
bug-one-digit = { $extras }を消したとすると、どの空きマスも候補が2つになり、どのユニットでも残りの数字の入る場所が2つずつになります。このような盤面では、解がちょうど1つになることはありません。したがって、{ $roof }のいずれかは{ $extra_digits }です。そのすべてから見えるマスに{ $extra_digits }は入らないので、{ $eliminations }消せます。
unique-loop-subset = { $cells }に{ $digits }しか入らないとすると、2つの数字を入れ替えられるため、解が2つになってしまいます。したがって、{ $roof }のいずれかには、余分な候補（{ $extra_digits }）が入ります。そのマスと{ $subset_cells }で{ $house }の{ $subset_digits }を使い切るので、{ $eliminations }消せます。
bug-subset = { $extras }を消したとすると、どの空きマスも候補が2つになり、どのユニットでも残りの数字の入る場所が2つずつになります。このような盤面では、解がちょうど1つになることはありません。したがって、{ $roof }のいずれかには、余分な候補（{ $extra_digits }）が入ります。そのマスと{ $subset_cells }で{ $house }の{ $subset_digits }を使い切るので、{ $eliminations }消せます。
unique-loop-locked-digit = { $cells }に{ $digits }しか入らないとすると、2つの数字を入れ替えられるため、解が2つになってしまいます。{ $house }ではほかに入る場所がないので、{ $roof }の一方は{ $digit }です。この形を避けるには、もう一方に余分な候補が入る必要があるので、{ $eliminations }消せます。
bug-locked-digit = { $extras }を消したとすると、どの空きマスも候補が2つになり、どのユニットでも残りの数字の入る場所が2つずつになります。このような盤面では、解がちょうど1つになることはありません。{ $house }ではほかに入る場所がないので、{ $roof }の一方は{ $digit }です。この形を避けるには、もう一方に余分な候補が入る必要があるので、{ $eliminations }消せます。
unique-rectangle-diagonal = { $houses }で{ $digit }が入る場所は、長方形の四隅（{ $cells }）だけです。{ $roof }の一方が{ $digit }ならもう一方もそうなり、四隅は{ $digits }だけで埋まります。すると数字を入れ替えられるため、解が2つになってしまいます。したがって、{ $eliminations }消せます。
hidden-rectangle = 長方形の四隅（{ $cells }）に注目します。{ $opposite }の候補は{ $digits }だけです。{ $houses }で{ $digit }が入る場所は、この四隅にしかありません。そのため、対角の{ $corner }が{ $other_digit }だとすると、その両隣の隅は{ $digit }になり、{ $opposite }は{ $other_digit }になります。すると2つの数字を入れ替えられるため、解が2つになってしまいます。したがって、{ $eliminations }消せます。
avoidable-rectangle-one-cell = 長方形の3つの隅（{ $cells }）には{ $digits }が入っていて、どれも初期数字ではありません。残る隅の{ $cell }が{ $digit }だとすると、四隅で2つの数字を入れ替えられるため、解が2つになってしまいます。したがって、{ $eliminations }消せます。
avoidable-rectangle-one-digit = 長方形の2つの隅（{ $cells }）には{ $digits }が入っていて、どちらも初期数字ではありません。残る隅の{ $roof }にも同じ2つの数字が入るとすると、四隅で数字を入れ替えられるため、解が2つになってしまいます。つまり、{ $roof }のどちらかは{ $extra_digits }です。その両方から見えるマスに{ $extra_digits }は入らないので、{ $eliminations }消せます。
suppose-true = { $cells }に{ $digit }が入ると仮定します。
suppose-false = { $cells }{ $cells-count ->
    [1] に
   *[other] のいずれにも
}{ $digit }が入らないと仮定します。
first-case-of-cell = { $cell }は{ $digits }なので、順に試します。まず、{ $digit }だと仮定します。
first-case-of-house = { $house }の{ $digit }は{ $cells }に入るので、順に試します。まず、{ $cell }に入ると仮定します。
suppose-true-instead = 最初に戻り、今度は{ $cells }に{ $digit }が入ると仮定します。
suppose-false-instead = 最初に戻り、今度は{ $cells }{ $cells-count ->
    [1] に
   *[other] のいずれにも
}{ $digit }が入らないと仮定します。
link-in-cell = { $if_earlier }{ $if_through }{ $if_lost }これで、{ $cell }の候補は{ $digit }だけになります。
    .if_earlier = { $earlier }は、すでに消えています。
    .if_through = { $through }を使います。
    .if_lost = すると、{ $causes }により、{ $cell }に{ $lost }{ $lost-count ->
        [1] は
       *[other] のいずれも
    }入りません。
link-in-house = { $if_earlier }{ $if_through }{ $if_lost }これで、{ $house }で{ $digit }が入る場所は{ $cells }だけになります。
    .if_earlier = { $earlier }は、すでに消えています。
    .if_through = { $through }を使います。
    .if_lost = すると、{ $causes }により、{ $lost }{ $lost-count ->
        [1] に
       *[other] のいずれにも
    }{ $digit }は入りません。
link-in-set = { $if_through }{ $if_lost }これで、{ $cells }を埋める数字は{ $digits }だけになるので、{ $digit }は{ $places }に入ります。
    .if_through = { $through }を使います。
    .if_lost = すると、{ $causes }により、{ $cells }から{ $lost }が消えます。
link-from-set = { $if_through }{ $if_lost }これで、{ $cells }を埋める数字は{ $digits }だけになります。これらの数字はそこで使い切られるので、{ $cell }の候補は{ $digit }だけになります。
    .if_through = { $through }を使います。
    .if_lost = すると、{ $causes }により、{ $cells }から{ $lost }が消えます。
link-to-set = { $if_through }{ $if_lost }そのため{ $cell }は{ $digits }になり、その数字は{ $cells }から消えます。これらのマスには残りの数字がすべて必要になるので、{ $digit }は{ $places }に入ります。
    .if_through = { $through }を使います。
    .if_lost = すると、{ $causes }により、{ $cell }に{ $lost }{ $lost-count ->
        [1] は
       *[other] のいずれも
    }入りません。
link-by-pattern = ここまでで、{ $lost }が消えています。すると{ $if_houses }より簡単な形{ $if_pattern }が現れ、それにより{ $cell }に{ $digit }は入りません。
    .if_houses = { $houses }に、
    .if_pattern = （{ $pattern }）
link-by-sum = { $if_through }{ $if_lost }{ $if_cage }{ $if_houses }{ $if_placed }これで、{ $cell }の候補は{ $digits }だけになります。
    .if_through = { $through }を使います。
    .if_lost = すると、{ $causes }により、{ $lost }が消えます。
    .if_cage = { $cage }では、{ $equation }となる必要があります。
    .if_houses = { $houses }に45の法則を使うと、{ $equation }です。
    .if_placed = ここまでで、{ $placed-ga }入っています。
weak-link-by-sum = { $if_through }{ $if_lost }{ $if_cage }{ $if_houses }{ $if_placed }残っている候補では、{ $cell }に{ $digits }{ $digits-count ->
    [1] は
   *[other] のいずれも
}入りません。
    .if_through = { $through }を使います。
    .if_lost = すると、{ $causes }により、{ $lost }が消えます。
    .if_cage = { $cage }では、{ $equation }となる必要があります。
    .if_houses = { $houses }に45の法則を使うと、{ $equation }です。
    .if_placed = ここまでで、{ $placed-ga }入っています。
weak-link = { $if_through }すると、{ $causes }により、{ $cells }{ $cells-count ->
    [1] に
   *[other] のいずれにも
}{ $digit }は入りません。
    .if_through = { $through }を使います。
loop-closes = これは最初の仮定そのものなので、このチェーンは連続ループです。すべてがこのとおりになるか、すべてのリンクで逆になるかのどちらかです。
loop-either-end = このとおりなら{ $first-ga }入り、逆なら{ $second-ga }入ります。どちらの場合も、{ $eliminations }消せます。
loop-keeps-digit = どちらの場合も、{ $cells }からは{ $digits }の一方が消えるので、残りの数字がすべて必要になり、{ $digit }は{ $places }に入ります。したがって、{ $eliminations }消せます。
alternating-chain = { $if_chain }つまり、仮定に反して{ $first-ga }入るか、そうでなければ{ $last-ga }入ります。{ $if_digit }どちらの場合も、{ $eliminations }消せます。
    .if_chain = チェーン { $chain } をたどります。
    .if_digit = この両端から見えるマスに{ $digit }は入りません。
alternating-loop = { $if_chain }これは仮定と矛盾します。したがって{ $first-ga }入り、{ $eliminations }消せます。
    .if_chain = チェーン { $chain } をたどります。
continuous-loop = { $if_chain }したがって、この連続ループにより、{ $eliminations }消せます。
    .if_chain = チェーン { $chain } をたどります。
death-blossom = { $if_own_digit }つまり、{ $cell }がどの数字でも、{ $cells }のいずれかは{ $digit }です。そのすべてから見えるマスに{ $digit }は入らないので、{ $eliminations }消せます。
    .if_own_digit = 残るのは、{ $cell }自身が{ $own_digit }になる場合です。
sue-de-coq = { $line }と{ $box }が交わるところで、{ $core }に入る数字は{ $core_digits }だけです。これに、{ $line }の{ $line_wing }（候補は{ $line_wing_digits }だけ）と、{ $box }の{ $box_wing }（候補は{ $box_wing_digits }だけ）を加えます。これらのマスをすべて埋めるのに数字がちょうど足りるだけなので、{ $line }では{ $line_digits }が、{ $box }では{ $box_digits }が使い切られます。したがって、{ $eliminations }消せます。
als-xz = 1つ目の組（{ $first }）に入る数字は{ $first_digits }だけです。2つ目の組（{ $second }）に入る数字は{ $second_digits }だけです。どちらも余る数字は1つだけで、1つ消えれば残りがすべて必要になります。一方の組の{ $links }はどれも、もう一方の組のすべての{ $links }から見えるので、両方の組に{ $links }が入ることはありません。つまり、どちらかの組から{ $links }が消えます。{ $if_places }{ $if_held }したがって、{ $eliminations }消せます。
    .if_places = すると{ $places }のいずれかは{ $digit }になり、そのすべてから見えるマスに{ $digit }は入りません。
    .if_held = すると{ $held-ga }入ります。それぞれの数字は、その場所すべてから見えるマスには入りません。
als-xz-doubly-linked = 1つ目の組（{ $first }）に入る数字は{ $first_digits }だけです。2つ目の組（{ $second }）に入る数字は{ $second_digits }だけです。どちらも余る数字は1つだけで、1つ消えれば残りがすべて必要になります。{ $links }はどちらも、一方の組での場所がもう一方の組での場所から見えるので、両方の組には入れません。つまり、各組にはこの2つのうち一方だけが入ります。{ $if_held }{ $if_first_held }{ $if_second_held }それぞれの数字は、その場所すべてから見えるマスには入らないので、{ $eliminations }消せます。
    .if_held = 2つの組を合わせると、{ $held-ga }入ります。
    .if_first_held = 1つ目の組では、{ $first_held-ga }入ります。
    .if_second_held = 2つ目の組では、{ $second_held-ga }入ります。
aligned-exclusion = 互いに見えるマスで数字が重複しないように、{ $cells }の埋め方をすべて書き出します。そこから、{ $witnesses }の候補がなくなってしまう埋め方を除きます。残った埋め方のどれにも現れない候補があるので、{ $eliminations }消せます。
forcing-contradiction-removes = { $if_assumption }ところが、これでは「{ $clash }」が正しく、かつ誤りであることになり、矛盾します。仮定は誤りなので、{ $eliminations }消せます。
    .if_assumption = { $assumption }と仮定して、そこから決まることをたどります：{ $chains }。
forcing-contradiction-places = { $if_assumption }ところが、これでは「{ $clash }」が正しく、かつ誤りであることになり、矛盾します。仮定は誤りなので、{ $placements-wo }入れられます。
    .if_assumption = { $assumption }と仮定して、そこから決まることをたどります：{ $chains }。
forcing-either-way-removes = { $if_chains }つまり、{ $cell }が{ $digit }でもそうでなくても同じ結論になり、{ $eliminations }消せます。
    .if_chains = 両方の場合をたどります：{ $chains }。
forcing-either-way-places = { $if_chains }つまり、{ $cell }が{ $digit }でもそうでなくても同じ結論になり、{ $placements-wo }入れられます。
    .if_chains = 両方の場合をたどります：{ $chains }。
forcing-cell-removes = { $if_chains }つまり、{ $cell }に{ $digits }のどれが入っても同じ結論になり、{ $eliminations }消せます。
    .if_chains = それぞれの場合をたどります：{ $chains }。
forcing-cell-places = { $if_chains }つまり、{ $cell }に{ $digits }のどれが入っても同じ結論になり、{ $placements-wo }入れられます。
    .if_chains = それぞれの場合をたどります：{ $chains }。
forcing-house-removes = { $if_chains }つまり、{ $house }の{ $digit }が{ $cells }のどれに入っても同じ結論になり、{ $eliminations }消せます。
    .if_chains = それぞれの場合をたどります：{ $chains }。
forcing-house-places = { $if_chains }つまり、{ $house }の{ $digit }が{ $cells }のどれに入っても同じ結論になり、{ $placements-wo }入れられます。
    .if_chains = それぞれの場合をたどります：{ $chains }。
clue-single = { $idea }{ $if_given }そのため、{ $cell }に入るのは{ $digit }だけです。
    .if_given = ここで、{ $given }です。
clue-narrows = { $idea }{ $if_given }{ $if_pairs }{ $if_cells }{ $if_least }{ $if_most }したがって、{ $kept }となり、{ $eliminations }消せます。
    .if_given = ここで、{ $given }です。
    .if_pairs = 当てはまる組は{ $pairs }だけです。
    .if_cells = { $cells }の順に並べると、当てはまるのは{ $ways }だけです。
    .if_least = { $others }の合計は{ $least }以上です。
    .if_most = { $others }の合計は{ $most }以下です。
clue-arrangement = { $idea }{ $if_given }互いに見えるマスは違う数字になるように、{ $cells }の埋め方を試します。{ $if_ways }したがって、{ $kept }となり、{ $eliminations }消せます。
    .if_given = ここで、{ $given }です。
    .if_ways = この順に並べると、当てはまるのは{ $ways }だけです。
clue-locked-digit = { $idea }{ $if_given }これらのマスをどう埋めても、{ $cells }に{ $digit }が入ります。そのすべてから見えるマスに{ $digit }は入らないので、{ $eliminations }消せます。
    .if_given = ここで、{ $given }です。
clue-empties-house = { $if_idea }{ $cell }が{ $digit }だと仮定します。{ $if_forced }これでは{ $house }で{ $other_digit }が入る場所がなくなるので、{ $eliminations }消せます。
    .if_idea = { $idea }
    .if_forced = すると、{ $forced }になります。
clue-empties-cell = { $if_idea }{ $cell }が{ $digit }だと仮定します。{ $if_forced }これでは{ $other }の候補がすべてなくなるので、{ $eliminations }消せます。
    .if_idea = { $idea }
    .if_forced = すると、{ $forced }になります。
clue-rule-of-45 = { $houses }の数字の合計は{ $total }です。これを{ $clues }{ $if_cages }の合計と比べると、{ $equation }となります。{ $if_given }{ $if_pairs }{ $if_cells }{ $if_least }{ $if_most }したがって、{ $kept }となり、{ $eliminations }消せます。
    .if_cages = 、および{ $cages }
    .if_given = ここで、{ $given }です。
    .if_pairs = 当てはまる組は{ $pairs }だけです。
    .if_cells = { $cells }の順に並べると、当てはまるのは{ $ways }だけです。
    .if_least = { $others }の合計は{ $least }以上です。
    .if_most = { $others }の合計は{ $most }以下です。
link-by-clue = { $if_through }{ $if_lost }{ $if_idea }{ $if_houses }{ $if_cages }{ $if_equation }{ $if_placed }{ $if_digit }{ $if_digits }
    .if_through = { $through }を使います。
    .if_lost = すると、{ $causes }により、{ $lost }が消えます。
    .if_idea = { $idea }
    .if_houses = { $houses }の数字の合計は{ $total }です。これを{ $clues }
    .if_cages = 、および{ $cages }
    .if_equation = の合計と比べると、{ $equation }となります。
    .if_placed = ここまでで、{ $placed-ga }入っています。
    .if_digit = これで、{ $cell }の候補は{ $digit }だけになります。
    .if_digits = 残っている候補では、{ $cell }に{ $digits }{ $digits-count ->
        [1] は
       *[other] のいずれも
    }入りません。
cage-single = { $cell }は{ $cage }の最後の空きマスで、合計まであと{ $sum }なので、{ $digit }が入ります。
cage-of-one = { $cell }は1マスだけのケージなので、合計の{ $digit }がそのまま入ります。
cage-one-combination = { $cage }では、空いている{ $count }マスの合計が{ $sum }になる必要があります。そうなる組み合わせは{ $digits }だけなので、{ $eliminations }消せます。
cage-one-combination-left = { $cage }では、空いている{ $count }マスの合計が{ $sum }になる必要があります。残っている候補でそうなる組み合わせは{ $digits }だけなので、{ $eliminations }消せます。
cage-combinations = { $cage }では、空いている{ $count }マスの合計が{ $sum }になる必要があります。候補から作れる組み合わせは、順不同で{ $combinations }だけです。ほかの数字は入らないので、{ $eliminations }消せます。
cage-locked-digit = { $cage }の空きマスは、合計から考えて{ $combinations }でなければなりません。つまり、{ $cells }のいずれかは{ $digit }です。そのすべてから見えるマスに{ $digit }は入らないので、{ $eliminations }消せます。
cage-hidden-single = { $cage }の空きマスは、合計から考えて{ $combinations }でなければなりません。つまり、どれかのマスは{ $digit }で、その数字が入る場所はケージ内で{ $cell }だけです。
cage-ways = { $cage }の空きマスは{ $cells }で、その合計は{ $sum }になる必要があります。マスをこの順に並べると、候補から作れるのは{ $ways }だけです。したがって、{ $eliminations }消せます。
cage-arrangement = { $cage }では、空いている{ $count }マスの合計が{ $sum }になる必要があります。{ $cell }が{ $digits }だとすると、{ $others }の候補では残りの合計を作れません{ $if_least }{ $if_most }。したがって、{ $eliminations }消せます。
    .if_least = （最小でも{ $least }になります）
    .if_most = （最大でも{ $most }にしかなりません）
cage-arrangement-several = { $cage }では、空いている{ $count }マスの合計が{ $sum }になる必要があります。{ $cell }が{ $digits }だとすると、{ $others }の候補では残りの合計を作れません{ $if_least }{ $if_most }。同じようにほかのマスも試すと、{ $eliminations }消せます。
    .if_least = （最小でも{ $least }になります）
    .if_most = （最大でも{ $most }にしかなりません）
cage-claiming = { $house }で{ $digit }が入る場所は、すべて{ $cage }の中にあります。つまり、このケージには{ $house }の{ $digit }が入り、合計を作るには、空きマスは{ $combinations }でなければなりません。したがって、{ $eliminations }消せます。
cage-conflict-cell = { $cage }の空きマスは、合計から考えて{ $combinations }でなければなりません。これらのマスはすべて{ $cell }から見えるので、{ $blocked }にすると、そのマスの候補がなくなってしまいます。したがって、{ $eliminations }消せます。
cage-conflict-cage = { $cage }の空きマスは、合計から考えて{ $combinations }でなければなりません。これらのマスはすべて{ $other }のどの空きマスからも見え、そちらは{ $other_combinations }でなければなりません。こちらを{ $blocked }にすると、そちらのケージの合計が作れなくなります。したがって、{ $eliminations }消せます。
rule-of-45-innie = { $houses }の数字の合計は{ $total }です。内側に収まるケージと、すでに入っている数字を足すと{ $known }なので、残る1マスは{ $sum }になります。したがって、{ $cell }は{ $digit }です。
rule-of-45-outie = { $houses }の数字の合計は{ $total }です。そこを覆うケージと、すでに入っている数字を合わせると{ $known }になります。差の{ $sum }は、はみ出した1マスの分です。したがって、{ $cell }は{ $digit }です。
innies-ways = { $houses }の数字の合計は{ $total }です。内側に収まるケージと、すでに入っている数字を足すと{ $known }なので、残る{ $innies }の合計は{ $sum }です。マスをこの順に並べると、候補から作れるのは{ $ways }だけです。したがって、{ $eliminations }消せます。
innies = { $houses }の数字の合計は{ $total }です。内側に収まるケージと、すでに入っている数字を足すと{ $known }なので、残る{ $innies }の合計は{ $sum }です。{ $cell }が{ $digits }だとすると、ほかのマスの候補では残りの合計を作れません{ $if_least }{ $if_most }。したがって、{ $eliminations }消せます。
    .if_least = （最小でも{ $least }になります）
    .if_most = （最大でも{ $most }にしかなりません）
innies-several = { $houses }の数字の合計は{ $total }です。内側に収まるケージと、すでに入っている数字を足すと{ $known }なので、残る{ $innies }の合計は{ $sum }です。{ $cell }が{ $digits }だとすると、ほかのマスの候補では残りの合計を作れません{ $if_least }{ $if_most }。同じようにほかのマスも試すと、{ $eliminations }消せます。
    .if_least = （最小でも{ $least }になります）
    .if_most = （最大でも{ $most }にしかなりません）
outies-ways = { $houses }の数字の合計は{ $total }です。そこを覆うケージと、すでに入っている数字を合わせると{ $known }になります。差の{ $sum }は、はみ出した{ $outies }の合計です。マスをこの順に並べると、候補から作れるのは{ $ways }だけです。したがって、{ $eliminations }消せます。
outies = { $houses }の数字の合計は{ $total }です。そこを覆うケージと、すでに入っている数字を合わせると{ $known }になります。差の{ $sum }は、はみ出した{ $outies }の合計です。{ $cell }が{ $digits }だとすると、ほかのマスの候補では残りの合計を作れません{ $if_least }{ $if_most }。したがって、{ $eliminations }消せます。
    .if_least = （最小でも{ $least }になります）
    .if_most = （最大でも{ $most }にしかなりません）
outies-several = { $houses }の数字の合計は{ $total }です。そこを覆うケージと、すでに入っている数字を合わせると{ $known }になります。差の{ $sum }は、はみ出した{ $outies }の合計です。{ $cell }が{ $digits }だとすると、ほかのマスの候補では残りの合計を作れません{ $if_least }{ $if_most }。同じようにほかのマスも試すと、{ $eliminations }消せます。
    .if_least = （最小でも{ $least }になります）
    .if_most = （最大でも{ $most }にしかなりません）
innie-outie-difference-ways = { $houses }の数字の合計は{ $total }です。印の付いたケージと、すでに入っている数字を合わせると{ $known }になりますが、そこには内側の{ $innies }が含まれず、外側の{ $outies }が含まれます。そのため、{ $equation }です。候補から作れるのは{ $ways }だけです。したがって、{ $eliminations }消せます。
innie-outie-difference = { $houses }の数字の合計は{ $total }です。印の付いたケージと、すでに入っている数字を合わせると{ $known }になりますが、そこには内側の{ $innies }が含まれず、外側の{ $outies }が含まれます。そのため、{ $equation }です。{ $cell }が{ $digits }だとすると、ほかのマスのどの候補でもこの式は成り立ちません。したがって、{ $eliminations }消せます。
innie-outie-difference-several = { $houses }の数字の合計は{ $total }です。印の付いたケージと、すでに入っている数字を合わせると{ $known }になりますが、そこには内側の{ $innies }が含まれず、外側の{ $outies }が含まれます。そのため、{ $equation }です。{ $cell }が{ $digits }だとすると、ほかのマスのどの候補でもこの式は成り立ちません。同じようにほかのマスも試すと、{ $eliminations }消せます。
law-of-leftovers = { $lines }と{ $regions }には、全体として同じ数字が入ります。共通のマスを除いた残り、つまり「{ $cells }」と「{ $others }」にも同じ数字が入るはずです。後者には{ $digit }の入る場所がないので、前者にも入りません。したがって、{ $eliminations }消せます。

lesson-full-house = どの行・列・ブロックにも、すべての数字が1つずつ入ります。このようなマスのまとまりを「ユニット」と呼びます。空きマスが1つだけのユニットを探しましょう。1から順に数えて足りない数字を見つけ、そのマスに入れます。
lesson-cage-single = 点線のケージの中の数字を足すと、隅に小さく書かれた数になります。空きマスが1つだけのケージを探しましょう。入っている数字を足して、ケージの合計から引きます。合計15のケージに2と9が入っていれば、最後のマスは4です。
lesson-hidden-single = 数字を1つ選び、その数字がまだないブロックに注目します。すでにその数字がある行と列にはもう入らないので、その行と列に線を引き、ブロックを横切らせるつもりで見てみましょう。線のかからない空きマスが1つだけなら、そこにその数字が入ります。ブロックの代わりに行や列に注目しても同じです。
lesson-naked-single = 同じ行・列・ブロックにあるマスどうしを、互いに「見える」といいます。あるマスから見える数字は、そのマスには入りません。まだ入る可能性のある数字が「候補」です。たくさんの数字が見える空きマスを選び、見える数字を除いていきましょう。候補が1つだけ残れば、その数字が入ります。
lesson-rule-of-45 = ユニットにはすべての数字が1つずつ入るので、合計は常に同じで、9×9なら45です。1マスを残してケージで埋まっているユニットを探し、ケージの合計を足しましょう。38なら、残りのマスは7です。ケージがユニットを覆い、1マスだけはみ出しているときにも使えます。足して48なら、そのマスは3です。
lesson-cage-combination = ケージの中では同じ数字を使えないので、合計を作る組み合わせは限られます。2マスで合計4なら1と3、3マスで合計7なら1、2、4です。ケージの組み合わせを書き出し、どれにも現れない候補を消しましょう。組み合わせの少ない、合計が特に小さいケージや大きいケージから始めます。
lesson-cage-arrangement = ケージの合計には合う数字でも、特定のマスには入らないことがあります。あるマスに候補を入れてみて、ほかのマスの候補で残りの合計を作れるか確かめましょう。2マスで合計10のケージでは、一方に3が入らなければ、もう一方に7は入りません。ほかのマスで合計を完成できない候補は消せます。
lesson-cage-locked-digit = ケージの合計を作るどの組み合わせにも、同じ数字が含まれることがあります。3マスで合計8なら「1、2、5」か「1、3、4」なので、必ず1が入ります。その数字の入る場所がケージ内に1つだけなら、そこに入れます。複数あるなら、そのすべてから見えるほかのマスから、その数字を消せます。
lesson-wide-rule-of-45 = 45の法則は、複数のユニットにまとめて使うこともできます。9×9なら、2行の合計は90、3行の合計は135です。隣り合う行・列・ブロックのうち、内側に1マス余るか、外に1マスはみ出すだけで、ケージがぴったり収まるものを探しましょう。ユニットの合計とケージの合計の差が、そのマスの数字です。
lesson-pointing = 数字を1つ選び、あるブロックでその数字が入る場所を調べます。それがすべて同じ行に並んでいたとしましょう。どのマスかはわからなくても、ブロックにはその数字が必要なので、その行ではこのブロックの中に入ります。行の残りのマスからは、その数字を消せます。列でも同じです。
lesson-claiming = ポインティングの逆です。数字を1つ選び、ある行または列でその数字が入る場所を調べます。それがすべて同じブロックにあれば、そのブロックではこの行や列の上に入ります。ブロックのほかのマスからは、その数字を消せます。
lesson-cage-claiming = ユニット内である数字の入る場所がすべて1つのケージの中にあれば、そのケージには必ずその数字が入ります。その数字を使わない組み合わせを除き、そうした組み合わせにしかなかった候補を消しましょう。2マスで合計10のケージに必ず4が入るなら、4と6しかありません。
lesson-naked-pair = 同じユニットの中で、候補が同じ2つだけのマスを2つ探します。たとえば3と7です。どちらがどちらかはまだわかりませんが、一方が3、もう一方が7になります。いずれにしても両方の数字が使われるので、そのユニットのほかのマスから3と7を消せます。
lesson-common-peer = 対角線やケージ、変わった形のユニットがあると、思わぬマスどうしが互いに見えます。数字を1つ選び、あるユニットでその数字が入る場所を調べます。次に、そのすべてから見えるマスをユニットの外に探しましょう。そのマスにその数字が入ると、ユニットには入る場所がなくなります。したがって、そのマスからその数字を消せます。
lesson-hidden-pair = 1つのユニットの中で、同じ2マスにしか入らない2つの数字を探します。たとえば3と7です。その2マスにはほかの候補もあるため、同盟が隠れて見えにくくなっています。しかしユニットには両方の数字が必要なので、2マスはこの2つで埋まります。この2マスから、ほかの候補をすべて消せます。
lesson-law-of-leftovers = ジグソーで、いくつかの行または列と、それにほぼ重なる同じ数の領域を選びます。どちらにも、全体として同じ数字が入ります。共通のマスを除くと、行や列だけに属するマスと、領域だけに属するマスの、2つの小さなグループが残ります。この2つには同じ数字が入るはずです。一方に入らない数字は、もう一方からも消せます。
lesson-innies = ユニットの中に完全に収まるケージの合計を足し、ユニットの合計（9×9なら45）から引きます。その差が、内側に余ったマス（イニー）の合計です。2つのイニーの合計が4なら、1と3です。イニーの合計を作れない候補は消せます。複数のユニットにまとめて使うこともできます。
lesson-outies = ユニットを覆うのに必要なケージの合計をすべて足し、ユニットの合計（9×9なら45）を引きます。その差が、外にはみ出したマス（アウティー）の合計です。この合計を作れない候補は消せます。ただし、互いに見えないアウティーには同じ数字が入ることもあるので、注意しましょう。
lesson-naked-triple = 同じユニットの中で、候補が合わせて3種類しかない3マスを探します。どのマスにも3つそろっている必要はなく、「1、2」「2、3」「1、3」でもかまいません。3マスには3つの数字が必要なので、すべて使い切られます。そのユニットのほかのマスから、これらの数字を消せます。
lesson-hidden-triple = 1つのユニットの中で、入る場所が同じ3マスに収まっている3つの数字を探します。3マスのうち2マスにしか入らない数字があってもかまいません。ユニットにはこの3つの数字が必要なので、3マスはこれで埋まります。この3マスから、ほかの候補をすべて消せます。
lesson-x-wing = 数字を1つ選び、入る場所が同じ2列の2か所だけになっている行を2つ探します。この4か所は長方形になります。数字は対角の2つの隅に入り、どちらの対角でも、2つの列の数字はこの2行のどちらかに入ります。両方の列の残りのマスから、その数字を消せます。行と列を入れ替えても同じです。
lesson-clue-single = 制約の上にすでにある数字から、残りのマスが1つに決まることがあります。Xの片側が3なら、反対側は7です。矢印の線がすべて埋まれば、丸はその合計です。制約の上に数字を入れたら、まずその制約に沿って見てみましょう。
lesson-clue-limits = 何も埋めないうちから、制約のために入らない数字があります。長い温度計の根元に大きい数字は入らず、ウィスパーラインに5は入りません。制約の上に数字が入るたびに、入らない数字は増えます。数字の入る場所を探すときは、こうした制限も考えに入れましょう。
lesson-clue-candidates = 制約の1マスから候補が消えると、ほかのマスの候補も消えることがあります。白丸の片側が1か2なら、反対側は1、2、3のいずれかです。合計の制約では、互いに見えるマスは違う数字になることに注意して、作れる合計の最小と最大を求めましょう。
lesson-clue-arrangement = 制約の空きマスが少なくなったら、互いに見えるマスが違う数字になるように、埋め方を試してみましょう。どの埋め方にも現れない候補は消せます。2つの制約がマスを共有しているときは、まとめて試します。
lesson-clue-locked-digit = 制約をどう埋めても、ある数字が必ず入ることがあります。9×9で5マスの連番ラインには、必ず5が入ります。このとき、制約の上でその数字が入る場所すべてから見えるマスには、その数字は入りません。
lesson-clue-conflict = 制約の上の数字は、行・列・ブロックのルール以上に多くの候補を消します。あるマスにある候補が入ると仮定し、それで消える候補すべてに印を付けましょう。どこかのユニットである数字の入る場所がなくなったり、どこかのマスの候補がなくなったりすれば、その候補は誤りです。
lesson-clue-rule-of-45 = 9×9では各ユニットの合計が45なので、合計を表す制約をこれと比べられます。たとえば、2本の矢印の線が1つのブロックに収まり、丸はその外にあるとします。すると、ブロックの残りのマスと2つの丸の合計が45になります。これを新しい合計の条件と考え、どの候補が当てはまるか調べましょう。
lesson-cage-conflict = ケージの組み合わせによっては、近くのマスに欠かせない数字を奪ってしまいます。たとえば、合計5のケージが「1と4」か「2と3」で、同じ行の別のマスの候補が2と3だけだとします。「2と3」ではそのマスに入る数字がなくなるので、ケージは1と4です。相手が別のケージで、その合計が作れなくなる場合も同じです。
lesson-innie-outie-difference = ユニットの周りのケージが、内側の1マスを含まず、外側の1マスを含むことがあります。ケージの合計とユニットの合計を比べれば、この2マスの差がわかります。ケージのほうが6大きければ、外側のマスは内側のマスより6大きい数字です。その差になる相手がいない候補は消せます。片側に複数のマスがあるときは、その合計について同じことがいえます。
lesson-remote-pair = 3と7など、同じ2つの候補を持つマスが、互いに見える関係で4つ以上つながっているところを探します。このつながりでは、2つの数字が交互に入ります。マスを奇数番目と偶数番目に分けると、どちらがどちらかはわかりませんが、一方が3、もう一方が7です。奇数番目と偶数番目の両方から見えるマスから、2つの数字をともに消せます。
lesson-skyscraper = 数字を1つ選び、入る場所が2つずつしかない列を2つ探します。各列の一方の場所が同じ行に並んでいることが条件です。これを土台、残りの2つを屋上と呼びます。土台の両方にその数字は入らないので、少なくとも一方の屋上に入ります。両方の屋上から見えるマスから、その数字を消せます。横向きでも同じです。
lesson-two-string-kite = 数字を1つ選び、入る場所が2つずつしかない行と列を探します。これが凧の2本の糸です。それぞれの糸の一端が、同じブロックの別々のマスにあることが条件です。ブロックに同じ数字は2つ入らないので、反対側の2つの端の少なくとも一方に、その数字が入ります。その両端から見えるマスから、その数字を消せます。
lesson-turbot-fish = スカイスクレイパーやツーストリングカイトの考え方を、あらゆる種類のユニットに広げたものです。ブロックと行など、ある数字の入る場所が2つずつしかないユニットを2つ探します。一方のある場所ともう一方のある場所が互いに見えるなら、その両方には入りません。そのため、残る2か所のどちらかに入ります。その両方から見えるマスから、その数字を消せます。
lesson-xy-wing = 候補が2つだけのマスを探します。たとえば1と2で、これが軸です。次に、軸から見えるマスのうち、候補が1と3だけのマスと、2と3だけのマスを探します。これが両翼です。軸がどちらの数字でも、翼のどちらかは3になります。両翼から見えるマスから、3を消せます。
lesson-unique-rectangle = 2つのブロックにまたがって長方形をなし、3と7など同じ2つの候補を持つ4つの空きマスを探します。4マスとも3と7で埋まると、数字を入れ替えて別の解が作れてしまいます。正しい問題の解は1つだけなので、どこかの隅には別の数字が入ります。最も簡単なのは、3つの隅の候補が3と7だけの場合で、残る隅から3と7を消せます。
lesson-swordfish = X-Wingを3本に広げたものです。数字を1つ選び、入る場所がすべて同じ3列に収まっている行を3つ探します。3か所のうち2か所しかない行があってもかまいません。各行の数字は別々の列に入るので、3列の数字はこの3行で使い切られます。これらの列の残りのマスから、その数字を消せます。行と列を入れ替えても同じです。
lesson-xyz-wing = 軸の候補が3つあるXY-Wingです。たとえば軸が1、2、3で、そこから候補が1と3だけのマスと、2と3だけのマスが見えるとします。軸が1か2なら、どちらかのマスが3になります。そうでなければ、軸自身が3です。3マスすべてから見えるマスから、3を消せます。
lesson-bug = 終盤には、ほとんどの空きマスの候補が2つになることがあります。すべてのマスがそうなり、どのユニットでも各候補がちょうど2回ずつ現れると、解がちょうど1つになることはありません。そのため、余分な候補のどれかが正解です。最も簡単なのは、候補が3つのマスが1つだけの場合で、そのマスには、その行に3回現れる候補が入ります。
lesson-w-wing = 互いに見えず、3と7など同じ2つの候補だけを持つ2マスを探します。次に、3の入る場所がどれも、その2マスのどちらかから見えるユニットを探します。2マスとも3だとすると、そのユニットには3の入る場所がなくなります。そのため、少なくとも一方は7です。両方から見えるマスから、7を消せます。
lesson-empty-rectangle = 数字を1つ選び、入る場所がL字や十字のように1つの行と1つの列に収まっているブロックを探します。次に、その数字の入る場所が2つだけで、一方がその行にある別の列を探します。その場所に数字が入れば、ブロックの中では、L字や十字の縦の列に入ります。入らなければ、もう一方の場所に入ります。どちらの場合も、その縦の列と、もう一方の場所の行が交わるマスから、その数字を消せます。行と列を入れ替えても同じです。
lesson-naked-quad = 同じユニットの中で、候補が合わせて4種類しかない4マスを探します。どのマスにも4つそろっている必要はありません。4マスには4つの数字が必要なので、すべて使い切られます。そのユニットのほかのマスから、これらの数字を消せます。
lesson-hidden-quad = 1つのユニットの中で、入る場所が同じ4マスに収まっている4つの数字を探します。入る場所の少ない数字から調べると見つけやすくなります。ユニットにはこの4つの数字が必要なので、4マスはこれで埋まります。この4マスから、ほかの候補をすべて消せます。
lesson-hidden-rectangle = 2つのブロックにまたがり、四隅が3と7など同じ2つの候補を持つ長方形を探します。候補がその2つだけの隅から見て、対角の隅に注目しましょう。その隅の行でも列でも、3の入る場所が長方形の隅にしかないとします。そこに7が入ると四隅が3と7で埋まり、入れ替えて別の解が作れてしまいます。したがって、その隅から7を消せます。
lesson-avoidable-rectangle = 一部をすでに埋めたユニークレクタングルです。2つの行、2つの列、2つのブロックにまたがり、初期数字を含まない4マスを探します。そのうち3マスが4、9、4で、4が対角にあるなら、残るマスに9は入りません。入ると4と9を入れ替えられるため、解が2つになってしまうからです。2つの隅がまだ空いていて、どちらの候補も、この形を完成させる数字と、共通の余分な数字1つだけなら、どちらかにその余分な数字が入ります。
lesson-finned-x-wing = 隅の1つと同じブロックに余分な場所が1、2か所あるせいで、惜しくも成り立たないX-Wingを探します。この余分な場所がフィンです。フィンにその数字が入るか、X-Wingが通常どおり成り立つかのどちらかです。そのため、X-Wingで消せるはずのマスのうち、フィン全体からも見えるマスから、その数字を消せます。
lesson-simple-coloring = 数字を1つ選び、入る場所が2つだけのユニットを探します。一方を青、もう一方を緑に塗りましょう。そこから、入る場所が2つだけのほかのユニットをたどり、色を交互に変えながら塗り広げます。数字は、青のマスすべてか、緑のマスすべてに入ります。同じ色の2マスが互いに見えるなら、その色のすべてのマスからその数字を消せます。また、両方の色から見えるほかのマスからも消せます。
lesson-jellyfish = X-Wingを4本に広げたものです。数字を1つ選び、入る場所がすべて同じ4列に収まっている行を4つ探します。各行の数字は別々の列に入るので、4列の数字はこの4行で使い切られます。これらの列の残りのマスから、その数字を消せます。行と列を入れ替えても同じです。
lesson-unique-loop = 隅が6つ以上あるユニークレクタングルです。同じ2つの候補を持つマスがループをなし、通るユニットのどれにもちょうど2マスずつあるものを探します。その2つの数字だけで埋まると、ループ全体で入れ替えて別の解が作れてしまいます。そのため、ほかの候補を持つマスがループに1つだけなら、そのマスから共通の2つの候補を消せます。
lesson-finned-swordfish = 1つのブロックに余分な場所があるせいで、惜しくも成り立たないソードフィッシュを探します。この余分な場所がフィンです。フィンにその数字が入るか、ソードフィッシュが通常どおり成り立つかのどちらかです。そのため、ソードフィッシュで消せるはずのマスのうち、フィン全体からも見えるマスから、その数字を消せます。
lesson-wxyz-wing = 候補が1、2、3、4など合わせて4種類しかなく、すべてが互いに見えるわけではない4マスを探します。その中の1どうしはすべて互いに見え、2どうし、3どうしも同様だとします。すると、この3つの数字で埋められるのは3マスまでなので、少なくとも1マスは4です。4マスにある候補4のすべてから見えるマスから、4を消せます。
lesson-x-chain = 数字を1つ選び、ある場所にその数字が入らないと仮定します。それでどこかのユニットの入る場所が1つだけになれば、そこに入ります。すると、そこから見える場所には入らず、別のユニットでまた場所が1つだけになる、というように続けます。数字が入る場所で止めましょう。最初のマスか最後のマスにはその数字が入るので、両方から見えるマスから消せます。
lesson-xy-chain = 候補が2つだけのマスをつなぐチェーンです。最初のマスが3ではないと仮定すると、もう一方の数字が入ります。すると、そこから見えるマスではその数字が消えて、もう一方の数字が入る、というように続けます。3になるマスにたどり着けば、最初のマスか最後のマスは3です。両方から見えるマスから、3を消せます。
lesson-3d-medusa = 複数の数字を同時に扱うカラーリングです。ある候補に色を塗ります。候補が2つだけのマスや、その数字の入る場所が2つだけのユニットで対になる候補に別の色を塗り、そこから塗り広げます。一方の色はすべて正しく、もう一方はすべて誤りです。そのため、どちらの色でも消える候補は消せます。同じ色どうしがぶつかったり、ある色で候補のなくなるマスができたりすれば、その色をすべて消せます。
lesson-finned-jellyfish = 1つのブロックに余分な場所があるせいで、惜しくも成り立たないジェリーフィッシュを探します。この余分な場所がフィンです。フィンにその数字が入るか、ジェリーフィッシュが通常どおり成り立つかのどちらかです。そのため、ジェリーフィッシュで消せるはずのマスのうち、フィン全体からも見えるマスから、その数字を消せます。
lesson-sue-de-coq = 行とブロックが交わるところで、候補が1、2、3、4など合わせて4種類の2マスを探します。さらに、同じ行で候補が1と2だけのマスと、同じブロックで候補が3と4だけのマスを探します。この4マスでは数字が重複できないので、4つの数字をすべて使い切ります。行の残りのマスから1と2を、ブロックの残りのマスから3と4を消せます。列でも、マスや数字がもっと多くても使えます。
lesson-als-xz = ALS（Almost Locked Set）とは、同じユニットにあり、候補の種類がマスの数より1つだけ多いマスの組です。たとえば、候補が1、2、3の2マスです。数字が1つ消えると、残りがすべて入ります。どちらも1と2を含み、一方のどの1からも、もう一方のすべての1が見える2つのALSを探しましょう。どちらかには1が入らないので、そちらには2が入ります。両方のALSのすべての2から見えるマスから、2を消せます。
lesson-aligned-pair-exclusion = 2マスを選び、その埋め方をすべて書き出します。互いに見えるマスで数字が重複する埋め方を除きます。両方から見える別のマスの候補をすべて奪ってしまう埋め方も除きます。残った埋め方のどれにも現れない候補は消せます。
lesson-aic = ある候補が偽（入らない）だと仮定します。それでマスの候補が1つだけになるか、ユニットでその数字の入る場所が1つだけになれば、残ったものは真（入る）です。真の候補があると、同じマスのほかの候補と、そこから見えるマスの同じ数字は偽になります。偽と真を交互にたどり、真の候補で止めましょう。最初の候補か最後の候補は真なので、どちらが真でも消える候補は消せます。最後の候補が最初の候補を偽にするなら、チェーンは連続ループになり、真の候補とその次の偽の候補のどの組にも同じことがいえます。
lesson-grouped-aic = 複数の候補を1つにまとめて扱えるAIC（交互推論チェーン）です。グループとは、ブロックと行など、2つのユニットが交わるところにある同じ数字の候補のことです。どれか1つが真ならグループは真で、そのすべてから見えるマスからその数字が消えます。チェーンの途中で、あるユニットにその数字のグループが1つだけ残ったら、そのグループから続けましょう。通常のAICと同じく、チェーンの両端のどちらでも消える候補は消せます。
lesson-franken-fish = 通常のフィッシュでは、いくつかの行である数字の入る場所が、すべて同じ数の列に収まります（行と列が逆でも同じです）。フランケンフィッシュでは、どの行や列の代わりにもブロックを使えます。その数字の入る場所を共有しないユニットをいくつか選び、その場所すべてを同じ数の別のユニットで覆いましょう。覆う側のユニットの数字は最初のユニットで使い切られるので、覆う側の残りのマスから消せます。
lesson-finned-franken-fish = いくつかの場所（フィン）のせいで成り立たないフランケンフィッシュを探します。フィンとは、覆う側のユニットから漏れた場所や、最初のユニットのうち2つが共有する場所のことです。フィンにその数字が入るか、フィッシュが通常どおり成り立つかのどちらかです。そのため、フィッシュで消せるはずのマスのうち、すべてのフィンからも見えるマスから、その数字を消せます。
lesson-als-xy-wing = XY-Wingの各マスをALSに置き換えたものです。最初のALSに3が入らないと仮定すると、残りの数字がすべて入ります。その1つが中央のALSから数字を1つ消すので、中央にも残りがすべて入り、その1つが最後のALSから数字を1つ消します。それで最後のALSに3が入るなら、最初か最後のALSには3が入ります。両方のALSのすべての3から見えるマスから、3を消せます。
lesson-als-chain = ALSは、チェーンの中で候補が2つのマスと同じように働きます。チェーンで数字が1つ消えると残りがすべて入るので、そのどれからでも続けられます。ALSはいくつ使っても、間にほかのリンクをはさんでもかまいません。最初に消すと仮定した候補か、最後にたどり着いた候補は真です。どちらが真でも消える候補は消せます。
lesson-death-blossom = マスを1つ選び、これを茎とします。その候補ごとに、花びらを探します。花びらとは、茎にその数字が入るとそれが消え、残りの数字がすべて入るALSです。どの花びらでも残りの数字に5が含まれるなら、茎が何であっても、どれかの花びらに5が入ります。すべての花びらのすべての5から見えるマスから、5を消せます。
lesson-aligned-triple-exclusion = 3マスを選び、その埋め方をすべて書き出します。互いに見えるマスで数字が重複する埋め方を除きます。3マスすべてから見える別のマスの候補をすべて奪ってしまう埋め方も除きます。残った埋め方のどれにも現れない候補は消せます。
lesson-nishio = あるマスにある数字が入ると仮定し、その数字だけを追いかけます。そこから見えるマスからその数字を消し、入る場所が1つだけになったユニットには入れていきます。入る場所のないユニットができたら、仮定は誤りです。最初のマスから、その数字を消せます。
lesson-pattern-overlay = 入る場所が少なくなった数字を選び、どのユニットにも1つずつ入るような残りの置き方をすべて書き出します。この置き方の1つ1つがパターンで、解はそのどれかです。どのパターンにも含まれないマスからは、その数字を消せます。すべてのパターンに含まれるマスには、その数字が入ります。
lesson-forcing-chain = マスを1つ選び、候補を順に試して、そこから決まることを1歩ずつたどります。候補のどれかは必ず正解です。そのため、「別のあるマスは5ではない」など、どの場合も同じ結論になるなら、その結論は確実です。ユニット内である数字が入るすべての場所から始めることもできます。
lesson-dynamic-forcing-chain = ある候補が正しいと仮定して、そこから決まることをたどります。ただし今度は、途中で消えた候補をすべて覚えておきます。それらが合わさると、マスの候補や数字の入る場所が1つだけになり、さらに先へ進めることがあります。矛盾にたどり着けば、仮定は誤りです。どの場合も同じ結論になれば、その結論は確実です。
lesson-nested-forcing-chain = 最難関の問題では、ダイナミックフォーシングチェーンでも行き詰まります。そこで、最初の仮定を置いたまま2つ目の仮定を置き、チェーンをまるごと1本使って候補をもう1つ消します。すると、最初のチェーンを先へ進められます。コンピューターなしでこれを行う人は、まずいません。
lesson-trial-and-error = ほかに手がないときは、候補の少ないマスを選び、今の盤面を覚えておきます。候補を1つ仮に入れて、解き進めましょう。行き詰まったら元に戻り、その候補を消します。最後には必ず解けますが、時間がかかり、途中で間違えると見つけるのが大変です。

candidates-in = { $form ->
    [ga] { $cells }に{ $digits }が
    [wo] { $cells }に{ $digits }を
   *[other] { $cells }の{ $digits }
}
candidates-from = { $cells }から{ $digits }を
group-cage-at = { $cell }のケージ（合計{ $sum }）
group-diagonal-from = { $cell }からの対角線
clue-between = { $first }と{ $last }の間の{ $clue }
clue-at = { $first }の角にある{ $clue }
clue-from = { $first }から{ $last }までの{ $clue }
cell-is-within = { $cell }は{ $least }～{ $most }
cell-is-not = { $cell }は{ $digits }{ $digits-count ->
    [1] 以外
   *[other] のいずれでもない数字
}
cell-is = { $cell }は{ $digits }
group-has = { $digits }は{ $group }

level-easy = 初級
level-medium = 中級
level-hard = 上級
level-expert = 難問
level-extreme = 超難問

technique-full-house = フルハウス
technique-cage-single = ケージの最後のマス
technique-clue-single = 制約で決まる数字
technique-hidden-single = 隠れたシングル
technique-naked-single = 裸のシングル
technique-rule-of-45 = 45の法則
technique-cage-combination = ケージの組み合わせ
technique-clue-limits = 制約による範囲の制限
technique-clue-candidates = 制約による候補の絞り込み
technique-cage-arrangement = ケージ内の配置
technique-cage-locked-digit = ケージに必ず入る数字
technique-wide-rule-of-45 = 複数ユニットの45の法則
technique-pointing = ポインティング
technique-claiming = クレーミング
technique-cage-claiming = ケージのクレーミング
technique-clue-arrangement = 制約の埋め方
technique-clue-locked-digit = 制約に必ず入る数字
technique-naked-pair = 2国同盟
technique-common-peer = 共通に見えるマス
technique-hidden-pair = 隠れ2国同盟
technique-clue-conflict = 制約による矛盾
technique-law-of-leftovers = はみ出しの法則
technique-innies = イニー
technique-outies = アウティー
technique-naked-triple = 3国同盟
technique-hidden-triple = 隠れ3国同盟
technique-x-wing = X-Wing
technique-cage-conflict = 組み合わせの衝突
technique-clue-rule-of-45 = 制約と45の法則
technique-innie-outie-difference = イニーとアウティーの差
technique-remote-pair = リモートペア
technique-skyscraper = スカイスクレイパー
technique-two-string-kite = ツーストリングカイト
technique-turbot-fish = ターボットフィッシュ
technique-xy-wing = XY-Wing
technique-unique-rectangle = ユニークレクタングル
technique-swordfish = ソードフィッシュ
technique-xyz-wing = XYZ-Wing
technique-bug = BUG
technique-w-wing = W-Wing
technique-empty-rectangle = エンプティレクタングル
technique-naked-quad = 4国同盟
technique-hidden-quad = 隠れ4国同盟
technique-hidden-rectangle = 隠れレクタングル
technique-avoidable-rectangle = アボイダブルレクタングル
technique-finned-x-wing = フィン付きX-Wing
technique-simple-coloring = シンプルカラーリング
technique-jellyfish = ジェリーフィッシュ
technique-unique-loop = ユニークループ
technique-finned-swordfish = フィン付きソードフィッシュ
technique-wxyz-wing = WXYZ-Wing
technique-x-chain = Xチェーン
technique-xy-chain = XYチェーン
technique-3d-medusa = 3Dメデューサ
technique-finned-jellyfish = フィン付きジェリーフィッシュ
technique-sue-de-coq = Sue de Coq
technique-als-xz = ALS-XZ
technique-aligned-pair-exclusion = アラインドペア除外
technique-aic = AIC（交互推論チェーン）
technique-grouped-aic = グループ化チェーン
technique-franken-fish = フランケンフィッシュ
technique-finned-franken-fish = フィン付きフランケンフィッシュ
technique-als-xy-wing = ALS-XY-Wing
technique-als-chain = ALSチェーン
technique-death-blossom = デスブロッサム
technique-aligned-triple-exclusion = アラインドトリプル除外
technique-nishio = ニシオ
technique-pattern-overlay = パターンオーバーレイ
technique-forcing-chain = フォーシングチェーン
technique-dynamic-forcing-chain = ダイナミックフォーシングチェーン
technique-nested-forcing-chain = 入れ子のフォーシングチェーン
technique-trial-and-error = 仮置き

cell-given = { $row }行{ $column }列：{ $digit }、初期数字。
cell-entry = { $row }行{ $column }列：{ $digit }。
cell-revealed = { $row }行{ $column }列：{ $digit }、答えを表示。
cell-empty = { $row }行{ $column }列：空きマス。
cell-invalid = { $row }行{ $column }列：数字ではありません。
cell-hidden = { $row }行{ $column }列：一時停止中は非表示です。
cell-wrong = 間違っています。
cell-right = 合っています。
cell-unjudged = 合っているかどうかは、まだわかりません。
cell-repeats = { $groups }で{ $cell }と重複しています。
cell-breaks-sum = ケージの合計を{ $sum }にできません。
cell-breaks-clue = 制約「{ $rule }」に反しています。
cell-breaks-clue-with = { $cell }との組み合わせが、制約「{ $rule }」に反しています。
cell-center-marks = 中央メモ：{ $digits }。
cell-corner-marks = 隅メモ：{ $digits }。
cell-impossible-marks = 入らない数字のメモ：{ $digits }。
cell-colors = 色：{ $colors }。
cell-houses = { $houses }に属しています。
cell-no-region = まだどの領域にも属していません。
cell-cage = 合計{ $sum }のケージ：{ $cells }。
clue-board = { $rule }。
clue-board-value = { $rule }（{ $value }）。
clue-cells = { $rule }：{ $cells }。
clue-value = { $rule }（{ $value }）：{ $cells }。
clue-outside = { $rule }（{ $value }）：{ $first }から{ $last }まで。
clue-digits = { $rule }（{ $digits }）：{ $cells }。
clue-rows = { $rule }（埋め方は{ $count }通り）：{ $cells }。
clue-hidden = 一時停止中は非表示です。
status-playing = { $cells }マス中{ $filled }マスが埋まっています。
status-digit = { $digit }を選択中です。残りは{ $count }個です。
status-mistakes = ミス：{ $mistakes }回。
status-mistakes-left = ミス：{ $mistakes }回（上限{ $limit }回）。
status-paused = 一時停止中です。
status-won = { $time }でクリアしました。
status-lost = ゲームオーバーです。
status-revealed = 答えを表示しています。
status-editing = 初期数字を入力し、確定するとプレイできます。
status-regions = 作成済みの領域：{ $size }個中{ $count }個。
untimed-revealed = 答えを表示したため、このゲームのタイムは記録されません。
untimed-lost = 一度ゲームオーバーになったため、このゲームのタイムは記録されません。
untimed-hint = ヒントを使ったため、このゲームのタイムは記録されません。
untimed-revealed-cell = マスの答えを表示したため、このゲームのタイムは記録されません。
untimed-filled = 数字を自動で入力したため、このゲームのタイムは記録されません。
untimed-checked = 入力にミスがないかチェックしたため、このゲームのタイムは記録されません。
untimed-restarted = タイマーをリセットしたため、このゲームのタイムは記録されません。
untimed-paused = 一時停止中に盤面を表示したため、このゲームのタイムは記録されません。
untimed-head-start = 手入力した問題か解きかけの問題のため、このゲームのタイムは記録されません。
untimed-several-solutions = 問題に解が複数あるため、このゲームのタイムは記録されません。
untimed-nearly-full = 問題の空きマスが少なすぎるため、このゲームのタイムは記録されません。
untimed-seen = 以前に見た問題のため、このゲームのタイムは記録されません。
rules-boxes = 空いているマスに1から{ $highest }までの数字を入れます。どの行、どの列、太線で囲まれたどのブロックにも、すべての数字が1つずつ入るようにします。
rules-jigsaw = 空いているマスに1から{ $highest }までの数字を入れます。どの行、どの列、太線で囲まれたどの領域にも、すべての数字が1つずつ入るようにします。
rules-letters = 9より大きい数字は、Aが10というようにアルファベットで表します。
rules-diagonal = 印の付いた対角線にも、それぞれすべての数字が1つずつ入ります。
rules-windoku = 色の付いたウィンドウにも、それぞれすべての数字が1つずつ入ります。
rules-extra-houses = 色の付いた{ $size }マスのグループにも、それぞれすべての数字が1つずつ入ります。
rules-disjoint = 各ブロックの同じ位置にあるマスにも、すべての数字が1つずつ入ります。
rules-killer = 点線のケージの中の数字を足すと、隅に書かれた数になります。ケージの中で同じ数字は使えません。1つの行・列・ブロック全体の合計は{ $sum }です。
rules-only-at = これが当てはまるのは、{ $cells }から始まる制約だけです。
rules-givens = 最初から入っている数字は初期数字で、変更できません。
rules-winning = ルールに反する数字は「違反」になります。違反なしで盤面をすべて埋めればクリアです。
rules-tip = まずは数字とブロックを1つずつ選び、そのブロックの中で、その数字を違反なく入れられるただ1つのマスを探しましょう。
rules-killer-tip = まずは合計が特に小さいケージや大きいケージを探しましょう。数字の組み合わせが限られます。
hint-look = { $groups }に注目しましょう。
hint-look-for = { $groups }で、次のテクニックが使えます：{ $techniques }。
hint-look-for-several = { $groups }から始めましょう。次の数字が決まるまでは{ $steps }ステップで、使うテクニックは{ $techniques }です。
hint-look-for-cell = { $groups }から始めましょう。{ $cell }が決まるまでは{ $steps }ステップで、使うテクニックは{ $techniques }です。
hint-clue = { $clues }に注目しましょう。
hint-clue-for = { $clues }で、次のテクニックが使えます：{ $techniques }。
hint-clue-for-several = { $clues }から始めましょう。次の数字が決まるまでは{ $steps }ステップで、使うテクニックは{ $techniques }です。
hint-clue-for-cell = { $clues }から始めましょう。{ $cell }が決まるまでは{ $steps }ステップで、使うテクニックは{ $techniques }です。
mistake-in = { $groups }にミスがあります。
mistake-in-entry = { $groups }に入力した数字の1つが間違っています。
mistake-in-notes = { $groups }に、正解の数字がメモから消えているマスがあります。
wrong-entry = { $cell }は{ $digit }ではありません。消しましょう。
incompatible-entry = これまでの入力と{ $cell }の{ $digit }が両立する解はありません。消しましょう。
invalid-input = { $cell }に数字以外のものが入っています。消しましょう。
lost-note = { $cell }から{ $digit }を消せる根拠はありません。メモに戻しましょう。
review-deduced = { $cell }の{ $digit }は、{ $techniques }で導ける数字でした。
review-guess = { $cell }の{ $digit }は勘による入力でした。正解でしたが、その時点では根拠がありませんでした。
review-mistake = { $cell }の{ $digit }はミスでした。
review-helped = { $cell }の{ $digit }は、補助を使って入力しました。
review-choice = { $cell }の{ $digit }は自由に選べる数字でした。別の数字でも正解でした。
review-unjudged = { $cell }の{ $digit }の根拠は、調べるのに時間がかかりすぎるため判定できません。
refused-given = { $cell }は初期数字なので変更できません
refused-paused = ゲームは一時停止中です
refused-playing = 初期数字はすでに確定しています
refused-won = このゲームはすでにクリアしています
refused-lost = ゲームオーバーになっています
refused-revealed = すでに答えを表示しています
refused-editing = 初期数字をまだ編集中です
refused-previewing = 答えを表示中です。初期数字を編集するには、最初からやり直してください
refused-undo = 元に戻せる操作がありません
refused-redo = やり直せる操作がありません
refused-no-checkpoint = これより前のチェックポイントはありません
refused-no-mistake = 盤面にミスはありません
refused-second-chance = コンティニューできるのは、ミスでゲームオーバーになったときだけです
refused-no-hint = この局面のヒントは表示されていません。先にヒントを表示してください
refused-unavailable-step = そのステップはこの局面のものではありません。ステップの一覧を取得し直してください
refused-not-over = 振り返りができるのは、終了したゲームだけです
refused-solved = 盤面は完成しています。あとは答え合わせをするだけです
refused-invalid-input = { $cell }の入力が無効です。消すか、数字を入力してください
refused-repeat = 初期数字が矛盾しています。{ $group }で{ $first }と{ $second }がどちらも{ $digit }です
refused-repeat-in-box = 初期数字が矛盾しています。ブロックを縦{ $height }マス、横{ $width }マスとすると、{ $group }で{ $first }と{ $second }がどちらも{ $digit }です
refused-sum = 初期数字が矛盾しています。{ $cell }を含む{ $cage }は、入っている数字では合計を{ $sum }にできません
refused-clue = 初期数字が矛盾しています。{ $cell }の位置の数字が制約{ $clue }（{ $rule }）に反しています
refused-no-solution = この初期数字では解がありません
refused-several-solutions = この初期数字では解が複数あります
refused-size = { $asked }×{ $asked }が指定されましたが、この問題は{ $found }×{ $found }です
refused-variant = 「{ $variant }」の問題が指定されましたが、そのための領域・ケージ・制約が問題にもレイアウトにもありません
refused-clues = この問題には制約がありますが、このプログラムは制約を描画すると宣言していません。SUDOKIT_OPTION_DRAWS_CLUES、またはオプションのdraws_cluesを設定する必要があります
refused-empty-list = リストに難易度「{ $level }」の問題はありません
refused-grade-not-in-list = リストにグレード{ $grade }の問題はありません
refused-in-list = { $line }行目：{ $detail }
refused-color = 色{ $color }は範囲外です。色は1から{ $highest }までです
refused-system-clock = このゲームはシステムの時計を使っています。ホストから時刻を渡せるのは、開始時にそう指定した場合だけです
data-foreign = データの種類が違うか、sudokitのデータではありません
data-truncated = データが壊れています。途中で終わっています
data-checksum = データが壊れています。チェックサムが一致しません
data-inconsistent = データが壊れています。ありえない値が含まれています
data-newer = このデータの形式はバージョン{ $version }で、より新しいsudokitが必要です
data-newer-feature = このデータには、より新しいsudokitが必要なルールや設定などが含まれています
data-clues = このゲームには制約がありますが、このプログラムは制約を描画すると宣言していません。SUDOKIT_OPTION_DRAWS_CLUES、またはオプションのdraws_cluesを設定して読み込む必要があります

refused-out-of-budget = 答えが出る前に計算量の上限に達しました
refused-cancelled = 処理がキャンセルされました

generate-own-rules = 指定したレイアウトのルール

generate-version = ジェネレーターのバージョン{ $version }はありません。このライブラリにあるのはバージョン1です
generate-givens = 初期数字が{ $range }個の問題はありません。解が1つになるのは{ $fewest }個から{ $cells }個までです
generate-symmetry = 初期数字が{ $range }個で、対称性が「{ $symmetry }」の配置はありません
generate-minimal = 初期数字が{ $most }個を超える極小問題は知られていません
generate-too-full = 初期数字が{ $givens }個の問題は埋まりすぎていて、レーティング{ $rating }にはなりません
generate-ratings = レーティング{ $range }の問題は作れません。ジェネレーターの尺度には、その範囲の値がありません
generate-level = 難易度「{ $level }」で、レーティング{ $range }の問題はありません
generate-technique = 最も難しいテクニックが{ $technique }の問題は、レーティング{ $range }にはなりません。難易度とレーティングの指定を外してください
generate-grade = グレード{ $grade }で、レーティング{ $range }の問題はありません。難易度・レーティング・テクニックを指定せずに、グレードを指定してください
generate-cages-below-grade = このケージは初期数字なしでもグレード{ $found }なので、グレード{ $wanted }に届く問題は作れません
generate-too-large-for-grade = { $size }×{ $size }より大きい盤面では、グレード{ $grade }のキラーは検証に時間がかかりすぎます。グレード{ $hardest }以下を指定してください
generate-not-practised = { $technique }の練習問題はありません
generate-cages-too-easy = このケージは初期数字なしでもレーティング{ $rating }なので、{ $lowest }に届く問題は作れません
generate-not-on-layout = { $technique }は、このレイアウトでは使いません。対応するバリエーションを指定してください
generate-too-large-for-minimal = { $size }×{ $size }より大きい盤面では、極小問題は検証に時間がかかりすぎます
generate-too-large-for-extreme-killer = { $size }×{ $size }より大きい盤面では、超難問のキラーは検証に時間がかかりすぎます
generate-no-extra-houses = ジェネレーターは追加ユニットを作りません。追加ユニットのあるレイアウトを指定してください
generate-no-clues = thermometerなど、生成する制約を指定するか、制約のあるレイアウトを指定してください
generate-too-large-for-extreme-clues = { $size }×{ $size }より大きい盤面では、このルールの超難問には仮置きが必要になります
generate-unsuited = バリエーション「{ $variant }」は使えません。{ $why }
generate-disjoint-jigsaw = 同位置のグループは長方形のブロック内の位置で決まりますが、ジグソーには長方形のブロックがありません
generate-clash = 次のルールを同時に満たす{ $size }×{ $size }の盤面はありません：{ $names }
generate-always-easy = 通常の4×4は必ず初級になります。初級かグレード1を指定するか、バリエーションを追加してください
generate-no-solution = このレイアウトのルールをすべて満たす盤面はありません
generate-no-grid-found = 長時間探しましたが、このレイアウトのルールをすべて満たす盤面は見つかりませんでした
generate-no-puzzle-found = このレイアウトにはそのような問題がないか、少なすぎて{ $tries }回の試行では見つかりません。難易度やグレードを変えるか、ほかの条件を外してください
range = { $lowest }～{ $highest }

symmetry-none = なし
symmetry-half-turn = 点対称
symmetry-quarter-turn = 90度回転対称
symmetry-mirror = 線対称
symmetry-diagonal = 対角線対称

form-share-code = 共有コード
bad-two-codes = コードが2つあります。1行に1つずつ書いてください
bad-damaged-code = 壊れているか、途中で切れています。全体をコピーし直してください
bad-newer-code = より新しいバージョンで作られています。読み込むには更新してください

read-line = { $line }行目：{ $fault }
read-no-puzzle = このテキストには、対応している形式の問題がありません
read-unknown-format = { $text }は不明な形式です。問題が見つかりませんでした
read-unknown-list = { $text }から始まる部分は{ $what }ですが、形式が不明です。問題をグリッドかJSONで書いてください
read-unknown-xml = <{ $root }>は不明な形式です。Open SudokuやKSudokuのゲームも、sudokitの画像も含まれていません
read-only-solution = 解は含まれていますが、対応している形式の問題がありません
read-only-regions = ジグソーの領域マップだけで、問題がありません。2つを givens|regions の形で書いてください
read-second-puzzle = ここから2問目が始まっていますが、読み込めるのは1問だけです
read-cut-short = { $announced }問あると書かれていますが、{ $found }問しかありません
read-not-text = これは{ $what }です。テキストとしては読み込めません
read-lfs-pointer = これはGit LFSのポインターで、ファイル本体ではありません。`git lfs pull` を実行してください
read-too-large = この盤面は{ $size }×{ $size }ですが、対応しているのは25×25までです
read-overlapping = サムライのように盤面が重なり合う合体ナンプレには対応していません
read-rounded-number = 表計算ソフトによって、問題が数値{ $number }に変換されています。その列をテキストとして取り込んでください
read-short-number = { $found }マスしかありませんが、問題には81マス必要です。表計算ソフトが先頭の0を削除した可能性があります
read-spreadsheet-error = { $cell }の{ $symbol }は表計算ソフトのエラーで、マスの値ではありません
read-too-long = { $part }は上限の{ $limit }バイトを超えています
read-too-deep = この文書は、入れ子が{ $limit }段を超えています
read-stray = { $text }は問題ではありません。コメントは # で始めてください
read-symbol = { $cell }の{ $symbol }はマスの値ではありません。1から{ $size }までの数字か、空きマスなら . を書いてください
read-cell-count = { $found }マスありますが、問題のマス数は{ $expected }です
read-row-length = { $found }マスありますが、1行は{ $size }マスです
read-row-count = ここから始まるグリッドは{ $rows }ですが、{ $size }行必要です
read-malformed = { $what }が正しくありません：{ $reason }
read-unsupported-rule = 「{ $rule }」には対応していません。ルールが1つでも欠けると、別の問題になってしまいます
read-mistaken-boxes = 想定した{ $height }×{ $width }（縦{ $height }マス、横{ $width }マス）のブロックでは初期数字が矛盾しますが、縦{ $width }マス、横{ $height }マスのブロックなら解が1つあります。境界線を書くか、"regions" を付けたJSONで問題を書いてください
read-lacks-variant = 「{ $variant }」のルールが盤面のどこに適用されるのか、問題に書かれていません。JSONで書いてください
read-unsupported-format = { $what }には対応していません
read-needs-server = このリンクには問題そのものが含まれておらず、読み込むにはサーバーが必要です。問題を貼り付けてください
read-left-out = このビルドには{ $what }の読み込み機能がありません。フィーチャー `formats` を有効にしてください
read-not-basic = { $what }は読み込めません。{ $why }
read-perhaps-not-basic = { $fault }。書き間違いでない場合：{ $why }
read-one-row = 1行
read-rows = { $count }行
read-only-basic = ゲーム専用ビルドで読み込めるのは、1行形式、グリッド、共有コード、sudokitのJSONだけです。ほかの形式にはフルビルドが必要です

read-companion-board = 別の盤面に付属する盤面
unread-in-this-build = このビルドでは読み込めない{ $what }

unread-blanks = 空きマスの記号に{ $first }と{ $other }が混在していること
other-format-candidates = 729個の候補を並べた行

outcome-no-solution = 解がありません
outcome-several-solutions = 解が複数あります
outcome-other-solution = 付属の解とは違う解になります
outcome-full = すべてのマスが埋まっているので、問題ではなく解かもしれません
outcome-interrupted = 解けませんでした（{ $why }）
read-doubt = { $what }は、{ $meaning }を表している可能性があります。読み取ったままでは{ $outcome }。{ $advice }

unread-regions = 領域マップ

starts-unordered-cells = 左上から順に並んでいないマスの一覧
unread-marks = 一部のマスの印

unread-flag = フラグ{ $flag }

other-format-ipuz = ナンプレ以外のipuzパズル
other-rule-operator = { $operator }を使うケージ
other-rule-cage-without-sum = 合計のないケージ
bad-zone = ゾーンまたはケージが盤面に合いません

form-killer-code = キラーのコード

form-ksudoku = KSudokuのセーブデータ
bad-element = { $element }に{ $key }がありません
bad-group-count = グループが多すぎます
other-format-three-dimensions = 3次元の盤面
bad-history = 履歴が問題より前にあります
bad-move-off-board = 盤面の外への手があります

other-format-gnome-save = GNOME Sudokuのセーブデータ
form-ipuz = ipuz

other-format-open-sudoku = このバージョンのOpen Sudokuのマス形式
form-open-sudoku = Open Sudokuのゲーム
bad-open-sudoku-cell = value|notes|editable の形でないマスがあります

bad-direction = { $name }は方向ではありません
bad-copy = コピーのマス数が元と違います
other-rule-negative = { $rule }の否定ルール

unread-parity = 一部のマスの偶奇
unread-given-marks = 最初から書かれているメモ
unread-drawing = { $key }の図形

unread-fog = 霧
unread-colors = 一部のマスの色
unread-cage = ケージの図形
other-rule-no-region = どの領域にも属さないマス
other-format-not-square = 正方形でない盤面
other-format-repeats = 行や列で数字が重複してもよい盤面
form-link = リンク
bad-cell = { $name }は盤面のマスではありません
bad-missing = { $key }がありません
bad-part = { $name }の中で、{ $reason }

unread-unfinished-clue = 未完成の制約「{ $rule }」
bad-clue-count = 制約が{ $most }個を超えています
bad-bulb = 根元の丸から始まっていない線があります
bad-outside-clue = { $place }の制約がどのマスも指していません

other-rule-global-entropy = グローバルエントロピー
other-rule-look-and-say-cages = ルック・アンド・セイのケージ
other-rule-sequence-lines = 等差数列ライン
other-rule-lockout-lines = ロックアウトライン
other-rule-double-arrows = ダブルアロー
other-rule-numbered-rooms = ナンバードルーム
other-rule-row-indexers = 行インデクサー
other-rule-column-indexers = 列インデクサー
other-rule-custom-constraint = 独自の制約
unread-line = 線の図形
unread-symbol = 記号の図形
unread-drawn-clue = 図形として描かれているだけの制約
other-rule-type = タイプ{ $number }の制約
other-rule-negative-dots = 別の色の丸がある境界にも適用される否定ルール
other-rule-slow-thermometers = スロー温度計
unread-branching-line = 枝分かれしている「{ $rule }」の線
other-rule-one-region-sum = 線が同じ領域を通る区間をすべてまとめた合計
bad-place = { $place }は盤面の外です
other-rule-partly-negative = 一部の値だけに適用される{ $rule }の否定ルール
other-rule-own-groups = 独自の数字グループを持つ線

other-format-digits = 数字が1から盤面のサイズまでではない盤面
other-rule-second-regions = 2組目の領域

unread-drawing-under = { $key }にある図形
unread-pencil-marks = メモ
other-format-region-size = 領域と行でマス数が違う盤面

bad-state = { $section }に初期数字の一部がありません
form-sdk = .sdkファイル

other-format-solo-seed = ゲームIDではなく、Soloの乱数シードを使う形式
form-solo-id = SoloのID
bad-no-givens = 初期数字がありません
bad-no-regions = 領域がありません
bad-no-cages = ケージがありません
bad-no-sums = 合計がありません
bad-sums = 各ケージに合計がちょうど1つ必要です
bad-extra-parts = パラメーターの指定より多くの部分があります
bad-symbol = { $symbol }はグリッドの中には書けません
bad-walls = 境界線が盤面に合いません

form-solo-save = Soloのセーブデータ
other-format-not-solo = Simon TathamのSolo以外のゲームのセーブデータ
bad-state-position = STATEPOSが数値ではありません
bad-move = 盤面に合わない手があります

form-links = リンク

other-format-penpa = Penpaのリンク
other-format-site = このサイトへのリンク
other-format-old-sudokuwiki = SudokuWikiの旧形式の候補付きリンク

unread-value = 別の値（{ $fault }）

other-format-gnome-share = GNOME Sudokuの共有文字列
starts-map = ジグソーの領域かキラーのケージのマップ

bad-row = { $row }のどのフィールドも問題ではありません
form-row = 行

unread-grid-below = 下にある印のグリッド

form-line = 行
bad-groups = マスのまとまりの長さがそろっていません

unread-candidates = 候補

starts-number-lines = 数値のリスト（キラーのケージ一覧や、1行に1つずつの初期数字など）

starts-cage-map = キラーのケージのマップ

bad-cut-short = 途中で切れています
bad-no-data = データのないゲームがあります

form-hodoku = HoDoKu形式の行
bad-deleted-candidate = { $item }は消去済みの候補の書き方ではありません。436のように、数字・行・列の順に書いてください
bad-last-candidate = { $item }は、そのマスの最後の候補を消してしまいます

starts-numbers = 数値のリスト（キラーのケージ一覧や、初期数字の位置など）

form-json = JSON
bad-type = { $what }が必要ですが、{ $found }が書かれています
json-array = 配列
json-object = オブジェクト
bad-key-twice = キー{ $key }が2回あります
json-number = 整数

bad-no-kind = "kind" のないルールがあります
bad-no-cells = "cells" のないケージがあります
bad-no-sum = "sum" のないケージがあります。合計なしにする場合はnullを指定してください
bad-position = "position" がHoDoKu形式の行ではありません
bad-position-givens = "position" の初期数字が問題と違います
bad-color = 色{ $color }はありません。色は1から32までです

this-puzzle = この問題

meaning-overlap = 重なり合う盤面
meaning-regions = 読み込まれなかったジグソーの領域
meaning-cages = 読み込まれなかったキラーのケージ一覧
meaning-extra-houses = 読み込まれなかった追加ユニット
meaning-map = ジグソーの領域以外のユニット
meaning-clues = 制約
meaning-rule = 読み込まれなかったルール
advice-variant = --variant { $name } か、ゲームのオプションで追加してください
advice-json = { $keys }を付けたJSONで問題を書いてください
advice-overlap = 重なり合う盤面には対応していません
advice-unsupported = そのルールには対応していません
advice-regions = 問題を givens|regions の形か、"regions" を付けたJSONで書いてください
advice-cages = "cages" を付けたJSONで問題を書いてください。各ケージには "sum" と、0から数えた "cells" を指定します
advice-candidates = 候補による制約には対応しておらず、使えるのは初期数字だけです
advice-unknown = 盤面全体のルールは --variant で、それ以外はJSONで追加してください

bad-borders = 境界線で区切られたブロックが均等ではありません。ジグソーにはJSONが必要です
form-grid = グリッド

unread-map-above = 上にあるマップ

this-document = この文書
form-utf-16 = UTF-16
file-zip = zipアーカイブか、CSVで保存し直す必要のある表計算ファイル
file-gzip = gzipアーカイブ
file-pdf = PDF
file-picture = 画像
file-binary = バイナリデータか、BOMのないUTF-16

this-line = この行
form-xml = XML
starts-cage-list = キラーのケージ一覧
other-format-latin-square = ブロックのないラテン方陣
bad-damaged = 壊れているか、途中で切れています
bad-number = 数値でないマスがあります
bad-no-puzzle = 問題が含まれていません
bad-no-game-id = ゲームIDが含まれていません
form-link-of = { $site }のリンク
bad-lacks = { $part }がありません

write-cannot-hold = { $format }形式では{ $rule }を保存できません。jsonかsvgを使ってください
write-cannot-hold-clue = { $format }形式では、この問題の「{ $rule }」のルールを保存できません。jsonかcodeを使ってください
write-code-too-long = この問題のコードは長すぎて、読み込めなくなります。jsonを使ってください
write-cannot-hold-progress = { $format }形式では{ $progress }を保存できません。初期数字だけを書き出すか、codeを使ってください
write-bad-address = { $address }はページのアドレスではありません。https: などのスキームが必要で、空白は使えません
write-left-out = このビルドには{ $format }形式がありません。フィーチャー `formats` を有効にしたフルビルドを使ってください
lost-cages = ケージ
lost-diagonals = 対角線
lost-extra-houses = 追加ユニット
lost-regions = ジグソーの領域
lost-size = 9×9以外のサイズ
lost-boxes = この形のブロック
lost-entries = 入力した数字
lost-colors = 色
lost-notes = メモ
