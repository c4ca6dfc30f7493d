### sudokit in Portuguese, as in Brazil.
### Model-translated from en.ftl, and not reviewed by a native speaker.

# Forms. A group or a clue has its article (a linha 4), which -de, -em and -por contract with those
# prepositions (da, na, pela linha 4). Candidates are bare (5 em L1C1), and take -o (o 5), -de and -por.
# A noun- message is bare, and takes -de and -nenhum.

language-code = pt-BR

list-comma = { ", " }
list-and = { " e " }
list-or = { " ou " }
list-then = { " e depois " }
list-wide-and = { ", e " }
list-clauses = { "; " }
list-sentences = { " " }

cell-name = L{ $row }C{ $column }
noun-region = { $form ->
    [de] da região
    [nenhum] nenhuma região
   *[other] região
}
group-region = { $form ->
    [de] da região { $number }
    [em] na região { $number }
    [por] pela região { $number }
   *[other] a região { $number }
}
group-regions = { $form ->
    [de] das regiões { $numbers }
    [em] nas regiões { $numbers }
    [por] pelas regiões { $numbers }
   *[other] as regiões { $numbers }
}
noun-box = { $form ->
    [de] do bloco
    [nenhum] nenhum bloco
   *[other] bloco
}
group-box = { $form ->
    [de] do bloco { $number }
    [em] no bloco { $number }
    [por] pelo bloco { $number }
   *[other] o bloco { $number }
}
group-boxes = { $form ->
    [de] dos blocos { $numbers }
    [em] nos blocos { $numbers }
    [por] pelos blocos { $numbers }
   *[other] os blocos { $numbers }
}
noun-column = { $form ->
    [de] da coluna
    [nenhum] nenhuma coluna
   *[other] coluna
}
group-column = { $form ->
    [de] da coluna { $number }
    [em] na coluna { $number }
    [por] pela coluna { $number }
   *[other] a coluna { $number }
}
group-columns = { $form ->
    [de] das colunas { $numbers }
    [em] nas colunas { $numbers }
    [por] pelas colunas { $numbers }
   *[other] as colunas { $numbers }
}
noun-row = { $form ->
    [de] da linha
    [nenhum] nenhuma linha
   *[other] linha
}
group-row = { $form ->
    [de] da linha { $number }
    [em] na linha { $number }
    [por] pela linha { $number }
   *[other] a linha { $number }
}
group-rows = { $form ->
    [de] das linhas { $numbers }
    [em] nas linhas { $numbers }
    [por] pelas linhas { $numbers }
   *[other] as linhas { $numbers }
}
noun-diagonal = { $form ->
    [de] da diagonal
    [nenhum] nenhuma diagonal
   *[other] diagonal
}
group-diagonal = { $form ->
    [de] da diagonal { $number }
    [em] na diagonal { $number }
    [por] pela diagonal { $number }
   *[other] a diagonal { $number }
}
group-diagonals = { $form ->
    [de] das diagonais { $numbers }
    [em] nas diagonais { $numbers }
    [por] pelas diagonais { $numbers }
   *[other] as diagonais { $numbers }
}
noun-window = { $form ->
    [de] da janela
    [nenhum] nenhuma janela
   *[other] janela
}
group-window = { $form ->
    [de] da janela { $number }
    [em] na janela { $number }
    [por] pela janela { $number }
   *[other] a janela { $number }
}
group-windows = { $form ->
    [de] das janelas { $numbers }
    [em] nas janelas { $numbers }
    [por] pelas janelas { $numbers }
   *[other] as janelas { $numbers }
}
noun-extra-house = { $form ->
    [de] da unidade extra
    [nenhum] nenhuma unidade extra
   *[other] unidade extra
}
group-extra-house = { $form ->
    [de] da unidade extra { $number }
    [em] na unidade extra { $number }
    [por] pela unidade extra { $number }
   *[other] a unidade extra { $number }
}
group-extra-houses = { $form ->
    [de] das unidades extras { $numbers }
    [em] nas unidades extras { $numbers }
    [por] pelas unidades extras { $numbers }
   *[other] as unidades extras { $numbers }
}
noun-cage = { $form ->
    [de] da gaiola
    [nenhum] nenhuma gaiola
   *[other] gaiola
}
group-cage = { $form ->
    [de] da gaiola { $number }
    [em] na gaiola { $number }
    [por] pela gaiola { $number }
   *[other] a gaiola { $number }
}
group-cages = { $form ->
    [de] das gaiolas { $numbers }
    [em] nas gaiolas { $numbers }
    [por] pelas gaiolas { $numbers }
   *[other] as gaiolas { $numbers }
}
variant-diagonal = Diagonal
variant-windoku = Windoku
variant-jigsaw = Irregular
variant-killer = Killer
variant-extra-house = Unidades extras
variant-clues = Pistas
variant-disjoint = Grupos disjuntos

fault-off-board = tem a célula { $cell }, que fica fora do tabuleiro: as células são numeradas de 0 a { $last }
fault-cell-count = tem { $found } { $found ->
    [1] célula
   *[other] células
}, mas precisa de { $needed }
fault-twice = inclui { $cell } duas vezes
fault-gap = está interrompida: { $first } e { $second } não se tocam
fault-apart = fica entre { $first } e { $second }, que não estão lado a lado
fault-place = deve ocupar { $place }
fault-no-value = precisa de um valor
fault-needless = não aceita { $what }
fault-value = tem o valor { $value }, mas só pode ter de { $least } a { $most }
fault-digit = tem o dígito { $digit }, mas os dígitos do tabuleiro vão de 1 a { $size }
fault-impossible = não pode ser satisfeita com dígitos de 1 a { $size }

needless-cells = células
needs-two-or-more = 2 ou mais
needs-one-or-more = 1 ou mais
needs-two = 2
needs-four = 4
place-corner = as quatro células em volta de um vértice
place-row-or-column = uma linha ou coluna inteira, em ordem
place-diagonal = uma diagonal de borda a borda, em ordem

needless-value = valor
needless-digits = dígitos

limit-clues = pistas
limit-clue-cells = células em suas pistas
limit-clue-digits = dígitos em suas pistas
limit-extra-houses = unidades extras

layout-size = o tamanho { $size } está fora dos limites: os tamanhos vão de 4 a 25
layout-box-height = blocos de altura { $height } não se encaixam em um tabuleiro { $size }x{ $size }
layout-no-boxes = um tabuleiro { $size }x{ $size } não tem blocos retangulares, por isso precisa de regiões irregulares
layout-no-windows = um tabuleiro { $size }x{ $size } não tem blocos retangulares, por isso não tem janelas
layout-map-length = o mapa de regiões tem { $found } { $found ->
    [1] célula
   *[other] células
}, mas o tabuleiro tem { $expected }
layout-no-region = { $cell } não está em nenhuma região
layout-off-board = { $group } tem a célula { $cell }, que fica fora do tabuleiro: as células são numeradas de 0 a { $last }
layout-twice = { $group } inclui { $cell } duas vezes
layout-house-size = { $group } tem { $found } { $found ->
    [1] célula
   *[other] células
}, mas precisa de { $size }
layout-overlap = { $group } e { $other } se sobrepõem em { $cell }
layout-cage-size = a gaiola { $number } tem { $found } células, mas só pode ter de 1 a { $size }
layout-sum = a gaiola { $number }, em { $start }, não pode somar { $sum }: suas células somam de { $least } a { $most }
layout-too-many = um layout tem no máximo { $most } { $what }
layout-unknown-rule = a pista { $number } é do tipo { $kind }, que não é uma regra conhecida pelo sudokit
layout-clue = a pista { $number } ({ $kind }) { $fault }
layout-fixed = cada { $part } já faz parte do layout
layout-value = só as gaiolas têm soma: { $part-nenhum } tem
layout-unfinished = o sudoku irregular tem só { $found } de suas { $size } regiões: { $cell } não está em nenhuma
layout-none-chosen = não foi indicada nenhuma célula { $part-de } a remover
layout-not-in = { $cell } não está em { $part-nenhum }
layout-not-in-one = { $part-nenhum } contém ao mesmo tempo { $cell } e todas as outras células
layout-no-clue = o tabuleiro não tem essa pista do tipo { $kind }
layout-other-value = a soma { $part-de } em { $cell } não é { $value }

rule-name-arrow = Seta
rule-noun-arrow = { $form ->
    [de] da seta
    [em] na seta
    [por] pela seta
   *[other] a seta
}
rule-arrow = A soma dos dígitos ao longo de uma seta é o número em seu círculo. Os dígitos de um bulbo alongado são lidos como um único número.
rule-idea-arrow = A soma dos dígitos ao longo { $clue-de } é o número em seu círculo.
lesson-rule-arrow = Veja qual é a menor soma possível de uma seta. Três células de um mesmo bloco têm de ser diferentes, então somam pelo menos 1+2+3, e o círculo vale 6 ou mais. O círculo também não pode ser muito alto, por isso uma seta longa só tem dígitos baixos.
fault-arrow-no-shaft = não tem nenhuma célula além do bulbo
fault-arrow-pill = tem um bulbo alongado que não é reto

rule-name-between = Linha de intervalo
rule-noun-between = { $form ->
    [de] da linha de intervalo
    [em] na linha de intervalo
    [por] pela linha de intervalo
   *[other] a linha de intervalo
}
rule-between = Cada dígito ao longo de uma linha de intervalo é maior que o dígito de um de seus círculos e menor que o do outro.
rule-idea-between = Cada dígito ao longo { $clue-de } fica estritamente entre os valores de seus dois círculos.
lesson-rule-between = O menor dígito e o maior nunca ficam sobre uma linha de intervalo, só em seus círculos. Várias células da linha que se enxergam afastam os valores dos círculos. Descubra qual círculo é o menor, e a linha fica bem parecida com um termômetro.

rule-name-cage = Gaiola sem soma
rule-noun-cage = { $form ->
    [de] da gaiola sem soma
    [em] na gaiola sem soma
    [por] pela gaiola sem soma
   *[other] a gaiola sem soma
}
rule-cage = Nenhum dígito se repete em uma gaiola tracejada, mesmo que ela não tenha soma.
rule-idea-cage = Nenhum dígito se repete em uma gaiola.
lesson-rule-cage = As células de uma gaiola sem soma se enxergam, como as de uma unidade, mas a gaiola não precisa conter todos os dígitos. Procure uma célula dela que fique para fora de um bloco: seu dígito tem de estar em algum lugar do resto desse bloco.

rule-name-anti-knight = Anticavalo
rule-noun-anti-knight = { $form ->
    [de] da regra anticavalo
    [em] na regra anticavalo
    [por] pela regra anticavalo
   *[other] a regra anticavalo
}
rule-anti-knight = Células a um salto de cavalo uma da outra nunca têm o mesmo dígito.
rule-idea-anti-knight = Células a um salto de cavalo uma da outra têm dígitos diferentes.
lesson-rule-anti-knight = Um dígito também fica excluído de até oito células a um salto de cavalo, então confira essas células sempre que procurar os lugares dele. Quando um bloco tiver dois ou três lugares para um dígito, procure uma célula que enxergue todos eles, em linha reta ou por um salto.
rule-name-anti-king = Antirrei
rule-noun-anti-king = { $form ->
    [de] da regra antirrei
    [em] na regra antirrei
    [por] pela regra antirrei
   *[other] a regra antirrei
}
rule-anti-king = Células que se tocam por um canto nunca têm o mesmo dígito.
rule-idea-anti-king = Células que se tocam por um canto têm dígitos diferentes.
lesson-rule-anti-king = A regra antirrei só faz diferença nas divisas entre blocos. Quando um dígito tem de ficar em uma de poucas células ao longo de uma divisa, as células do outro lado que tocam todas elas não podem contê-lo.

rule-name-clone = Clone
rule-noun-clone = { $form ->
    [de] do clone
    [em] no clone
    [por] pelo clone
   *[other] o clone
}
rule-clone = Duas áreas com o mesmo sombreado têm os mesmos dígitos nas mesmas posições.
rule-idea-clone = As duas áreas { $clue-de } têm os mesmos dígitos nas mesmas posições.
lesson-rule-clone = Trate uma célula de um clone e sua gêmea como uma só célula que está em dois lugares. Ela perde tudo o que qualquer um dos dois lugares enxerga, e um dígito que não pode entrar em uma área não pode entrar na outra.
needs-two-halves = duas metades do mesmo tamanho

rule-name-entropic = Linha entrópica
rule-noun-entropic = { $form ->
    [de] da linha entrópica
    [em] na linha entrópica
    [por] pela linha entrópica
   *[other] a linha entrópica
}
rule-entropic = Quaisquer três células seguidas de uma linha entrópica, cor de pêssego, têm um dígito do terço mais baixo, um do terço médio e um do terço mais alto.
rule-idea-entropic = Quaisquer três células seguidas { $clue-em } têm um dígito baixo, um médio e um alto, então essas faixas se repetem sempre na mesma ordem.
lesson-rule-entropic = Em um 9x9, considere baixos os dígitos de 1 a 3, médios os de 4 a 6 e altos os de 7 a 9. Em uma linha entrópica, a mesma faixa volta a cada três células. Então separe primeiro as células em três grupos, e só depois veja qual é o dígito de cada uma.
fault-entropic-size = precisa de um tabuleiro cujos dígitos se dividam em três partes iguais

rule-name-greater-than = Maior que
rule-noun-greater-than = { $form ->
    [de] do sinal
    [em] no sinal
    [por] pelo sinal
   *[other] o sinal
}
rule-greater-than = Um sinal entre duas células aponta para o menor dos dois dígitos.
rule-idea-greater-than = { CAPITAL($clue) } aponta para o dígito menor.
lesson-rule-greater-than = Siga os sinais de célula em célula, como em um termômetro. O menor dígito de uma unidade nunca fica no lado aberto de um sinal, e o maior nunca fica na ponta, então procure primeiro os lugares desses dois.

rule-name-difference = Ponto branco
rule-noun-difference = { $form ->
    [de] do ponto branco
    [em] no ponto branco
    [por] pelo ponto branco
   *[other] o ponto branco
}
rule-difference = A diferença entre os dígitos dos dois lados de um ponto branco é { $value }.
rule-idea-difference = Os dígitos ao lado { $clue-de } têm diferença de { $value }.
lesson-rule-difference = Um dígito ao lado de um ponto branco deixa no máximo duas opções para o vizinho. Com a diferença habitual de 1, um lado é ímpar e o outro é par. Vários pontos seguidos em uma unidade formam uma sequência, que só sobe ou só desce.
rule-name-ratio = Ponto preto
rule-noun-ratio = { $form ->
    [de] do ponto preto
    [em] no ponto preto
    [por] pelo ponto preto
   *[other] o ponto preto
}
rule-ratio = Dos dois dígitos ao lado de um ponto preto, um é { $value } vezes o outro.
rule-idea-ratio = Dos dois dígitos ao lado { $clue-de }, um é { $value } vezes o outro.
lesson-rule-ratio = Em um 9x9, um ponto preto só permite 1 e 2, 2 e 4, 3 e 6, ou 4 e 8. Por isso, 5, 7 e 9 nunca ficam ao lado de um. Dois pontos seguidos em uma unidade dão 1, 2, 4 ou 2, 4, 8.
rule-name-non-consecutive = Não consecutivo
rule-noun-non-consecutive = { $form ->
    [de] da regra dos não consecutivos
    [em] na regra dos não consecutivos
    [por] pela regra dos não consecutivos
   *[other] a regra dos não consecutivos
}
rule-non-consecutive = Células com um lado em comum nunca têm dígitos consecutivos.
rule-idea-non-consecutive = Células com um lado em comum nunca têm dígitos consecutivos.
lesson-rule-non-consecutive = Um dígito exclui seu antecessor e seu sucessor das quatro células vizinhas. Os candidatos também fazem isso: uma célula que é 4 ou 5 exclui os dois de suas vizinhas. E, se o 5 de um bloco está em uma de duas células vizinhas, nenhuma delas é 4 nem 6.
rule-name-negative-difference = Todos os pontos brancos marcados
rule-noun-negative-difference = { $form ->
    [de] da regra de que todos os pontos brancos estão marcados
    [em] na regra de que todos os pontos brancos estão marcados
    [por] pela regra de que todos os pontos brancos estão marcados
   *[other] a regra de que todos os pontos brancos estão marcados
}
rule-negative-difference = Entre células com um lado em comum e sem ponto, a diferença dos dígitos não é { $value }.
rule-idea-negative-difference = Vizinhas sem ponto entre elas não têm diferença de { $value }.
lesson-rule-negative-difference = Quando todos os pontos brancos estão marcados, uma divisa sem ponto também é uma pista. Sempre que colocar um dígito, elimine de cada vizinha sem ponto os dígitos que um ponto branco permitiria.
rule-name-negative-ratio = Todos os pontos pretos marcados
rule-noun-negative-ratio = { $form ->
    [de] da regra de que todos os pontos pretos estão marcados
    [em] na regra de que todos os pontos pretos estão marcados
    [por] pela regra de que todos os pontos pretos estão marcados
   *[other] a regra de que todos os pontos pretos estão marcados
}
rule-negative-ratio = Entre células com um lado em comum e sem ponto, nenhum dos dígitos é { $value } vezes o outro.
rule-idea-negative-ratio = De duas vizinhas sem ponto entre elas, nenhuma é { $value } vezes a outra.
lesson-rule-negative-ratio = Quando todos os pontos pretos estão marcados, uma divisa sem ponto também é uma pista. Sempre que colocar um dígito, elimine a metade e o dobro dele de cada vizinha sem ponto.
variant-kropki = Kropki

rule-name-little-killer = Little killer
rule-noun-little-killer = { $form ->
    [de] do little killer
    [em] no little killer
    [por] pelo little killer
   *[other] o little killer
}
rule-little-killer = Um número com uma seta inclinada é a soma da diagonal para a qual a seta aponta. Nela, os dígitos podem se repetir.
rule-idea-little-killer = Os dígitos ao longo { $clue-de } somam { $value }.
lesson-rule-little-killer = Comece pelas diagonais curtas e pelas somas muito altas ou muito baixas. Os dígitos podem se repetir ao longo de um little killer, mas não dentro de um mesmo bloco. Então calcule o mínimo e o máximo que suas células podem somar em cada bloco.

rule-name-maximum = Máximo
rule-noun-maximum = { $form ->
    [de] da regra das células de máximo
    [em] na regra das células de máximo
    [por] pela regra das células de máximo
   *[other] a regra das células de máximo
}
rule-maximum = Uma célula sombreada com sinais que apontam para fora é maior que cada célula para a qual eles apontam.
rule-idea-maximum = Uma célula de máximo é maior que cada célula para a qual seus sinais apontam.
lesson-rule-maximum = Nenhuma célula ao lado de um máximo tem o maior dígito. O máximo tem de superar todas essas vizinhas, então, se várias delas se enxergam, ele não pode ser baixo.
rule-name-minimum = Mínimo
rule-noun-minimum = { $form ->
    [de] da regra das células de mínimo
    [em] na regra das células de mínimo
    [por] pela regra das células de mínimo
   *[other] a regra das células de mínimo
}
rule-minimum = Uma célula sombreada com sinais que apontam para dentro é menor que cada célula de onde eles partem.
rule-idea-minimum = Uma célula de mínimo é menor que cada célula de onde partem seus sinais.
lesson-rule-minimum = Nenhuma célula ao lado de um mínimo tem o menor dígito. O mínimo tem de ser menor que todas essas vizinhas, então, se várias delas se enxergam, ele não pode ser alto.
variant-min-max = Mínimo e máximo

rule-name-modular = Linha modular
rule-noun-modular = { $form ->
    [de] da linha modular
    [em] na linha modular
    [por] pela linha modular
   *[other] a linha modular
}
rule-modular = Quaisquer { $value } células seguidas de uma linha modular, verde-azulada ou vermelha, têm dígitos que deixam restos diferentes na divisão por { $value }.
rule-idea-modular = Quaisquer { $value } células seguidas { $clue-em } deixam restos diferentes na divisão por { $value }, então os restos se repetem sempre na mesma ordem.
lesson-rule-modular = Em um 9x9, uma linha modular separa os dígitos em 147, 258 e 369, e o mesmo grupo volta a cada três células. Um só dígito nela revela o grupo de um terço da linha. Em uma linha de paridade há dois grupos: ímpares e pares.

rule-name-odd = Ímpar
rule-noun-odd = { $form ->
    [de] da regra das células ímpares
    [em] na regra das células ímpares
    [por] pela regra das células ímpares
   *[other] a regra das células ímpares
}
rule-odd = Uma célula com um círculo cinza tem um dígito ímpar.
rule-idea-odd = Uma célula com um círculo cinza é ímpar.
lesson-rule-odd = Conte os círculos cinza de uma unidade. Quando forem tantos quantos os dígitos ímpares que faltam, todas as outras células vazias dela serão pares.
rule-name-even = Par
rule-noun-even = { $form ->
    [de] da regra das células pares
    [em] na regra das células pares
    [por] pela regra das células pares
   *[other] a regra das células pares
}
rule-even = Uma célula com um quadrado cinza tem um dígito par.
rule-idea-even = Uma célula com um quadrado cinza é par.
lesson-rule-even = Conte os quadrados cinza de uma unidade. Um 9x9 só tem quatro dígitos pares, então, com quatro quadrados em uma unidade, todas as outras células dela são ímpares.
variant-odd-even = Par ou ímpar

rule-name-palindrome = Palíndromo
rule-noun-palindrome = { $form ->
    [de] do palíndromo
    [em] no palíndromo
    [por] pelo palíndromo
   *[other] o palíndromo
}
rule-palindrome = Os dígitos ao longo de uma linha cinza sem bulbo formam a mesma sequência nos dois sentidos.
rule-idea-palindrome = Os dígitos { $clue-de } formam a mesma sequência nos dois sentidos.
lesson-rule-palindrome = Junte a primeira célula de um palíndromo com a última, a segunda com a penúltima, e assim por diante. As duas células de cada par têm o mesmo dígito, então cada uma perde tudo o que a outra enxerga.

rule-name-quadruple = Quádrupla
rule-noun-quadruple = { $form ->
    [de] da quádrupla
    [em] na quádrupla
    [por] pela quádrupla
   *[other] a quádrupla
}
rule-quadruple = Todos os dígitos de um círculo sobre um vértice aparecem nas quatro células em volta dele.
rule-idea-quadruple = As quatro células em volta { $clue-de } contêm todos os dígitos que ela indica.
lesson-rule-quadruple = Cada dígito de uma quádrupla tem no máximo quatro lugares. Se uma das linhas ou colunas dessas quatro células já o contém, ele fica na outra, e assim sai do resto dela. Com quatro dígitos indicados, as células não contêm nenhum outro.
fault-quadruple-digits = deve indicar de 1 a 4 dígitos
fault-quadruple-repeats = indica um dígito três vezes, mas suas células ficam em duas linhas

rule-name-region-sum = Linha de soma por região
rule-noun-region-sum = { $form ->
    [de] da linha de soma por região
    [em] na linha de soma por região
    [por] pela linha de soma por região
   *[other] a linha de soma por região
}
rule-region-sum = As divisas dos blocos cortam uma linha azul de soma por região em trechos, todos com a mesma soma.
rule-idea-region-sum = As divisas dos blocos cortam { $clue } em trechos com a mesma soma.
lesson-rule-region-sum = Compare o trecho mais longo de uma linha de soma por região com o mais curto. Três células de um bloco somam pelo menos 6, então um trecho de uma só célula vale 6 ou mais, e as três são baixas. Quando você souber a soma, cada trecho será uma pequena gaiola.

rule-name-renban = Renban
rule-noun-renban = { $form ->
    [de] da linha renban
    [em] na linha renban
    [por] pela linha renban
   *[other] a linha renban
}
rule-renban = Uma linha renban, cor-de-rosa, contém uma sequência de dígitos consecutivos, em qualquer ordem e sem repetição.
rule-idea-renban = Os dígitos { $clue-de } formam uma sequência sem lacunas, em alguma ordem.
lesson-rule-renban = Liste as sequências que uma linha renban pode conter e procure os dígitos que estão em todas. Em um 9x9, cinco células sempre contêm um 5, então uma célula que enxerga a linha inteira não é 5. Um dígito na linha obriga os outros a ter valores próximos do dele.

rule-name-sandwich = Sanduíche
rule-noun-sandwich = { $form ->
    [de] do sanduíche
    [em] no sanduíche
    [por] pelo sanduíche
   *[other] o sanduíche
}
rule-sandwich = Um número simples fora do tabuleiro é a soma dos dígitos que ficam entre o 1 e o { $size } em sua linha ou coluna.
rule-idea-sandwich = Os dígitos entre os dois pães { $clue-de }, o 1 e o { $size }, somam { $value }.
lesson-rule-sandwich = Encontre os pães de um sanduíche antes do recheio. A soma indica quantas células podem ficar entre eles: 0 os deixa lado a lado, e uma soma alta os empurra para as pontas. Marque as células que não podem ser pão.

rule-name-skyscraper = Arranha-céu
rule-noun-skyscraper = { $form ->
    [de] da pista de arranha-céu
    [em] na pista de arranha-céu
    [por] pela pista de arranha-céu
   *[other] a pista de arranha-céu
}
rule-skyscraper = Um número em um quadrado fora do tabuleiro indica quantos dígitos são vistos daquele lado, sendo que um dígito maior esconde todos os menores atrás dele.
rule-idea-skyscraper = Olhando do lado { $clue-de }, exatamente { $value } { $value ->
    [1] dígito é maior
   *[other] dígitos são maiores
} que todos os anteriores.
lesson-rule-skyscraper = Uma pista de arranha-céu com o valor 1 põe o maior dígito na frente. Uma pista maior empurra os dígitos altos para trás, como um termômetro: para que se vejam quatro, o maior não pode estar nas três primeiras células.

rule-name-table = Regra especial
rule-noun-table = { $form ->
    [de] da regra especial
    [em] na regra especial
    [por] pela regra especial
   *[other] a regra especial
}
rule-table = Células com quadradinhos interligados seguem uma regra especial, que só permite nelas certas combinações de dígitos.
rule-idea-table = Uma regra especial só permite certas combinações de dígitos nestas células.
lesson-rule-table = Uma regra especial lista as maneiras de preencher suas células. Risque cada maneira que use um dígito que a célula já perdeu. Um candidato que não esteja em nenhuma das maneiras restantes pode ser eliminado.
fault-table-rows = precisa de uma ou mais linhas de dígitos, com um dígito para cada célula

rule-name-thermometer = Termômetro
rule-noun-thermometer = { $form ->
    [de] do termômetro
    [em] no termômetro
    [por] pelo termômetro
   *[other] o termômetro
}
rule-thermometer = Os dígitos crescem ao longo de um termômetro cinza, do bulbo até a ponta.
rule-idea-thermometer = Os dígitos crescem ao longo { $clue-de }, então cada posição tem sua faixa de valores.
lesson-rule-thermometer = Cada célula de um termômetro tem de deixar espaço para as que vêm antes e depois. Com cinco células em um 9x9, o bulbo vai de 1 a 5, a célula seguinte de 2 a 6, e assim por diante. Um dígito nele estreita as faixas dos dois lados, então comece pelo mais longo.

rule-name-whisper = Sussurro
rule-noun-whisper = { $form ->
    [de] da linha de sussurro
    [em] na linha de sussurro
    [por] pela linha de sussurro
   *[other] a linha de sussurro
}
rule-whisper = Vizinhos ao longo de uma linha de sussurro, verde ou laranja, têm diferença de pelo menos { $value }.
rule-idea-whisper = Vizinhos { $clue-em } têm diferença de pelo menos { $value }, então um dígito baixo precisa de vizinhos altos, e um alto, de vizinhos baixos.
lesson-rule-whisper = Em um 9x9 com diferença de 5, nenhuma célula da linha é 5, e os dígitos baixos e altos se alternam. Assim, um só dígito nela revela quais de suas células são altas. O 4 só pode ficar ao lado do 9, e o 6 ao lado do 1, então nenhum dos dois cabe entre duas células que se enxergam.

rule-name-x-sum = Soma X
rule-noun-x-sum = { $form ->
    [de] da soma X
    [em] na soma X
    [por] pela soma X
   *[other] a soma X
}
rule-x-sum = Um número em um círculo fora do tabuleiro é a soma dos X primeiros dígitos daquele lado, sendo X o primeiro deles.
rule-idea-x-sum = O primeiro dígito { $clue-de } diz quantas de suas células somam { $value }.
lesson-rule-x-sum = Veja qual pode ser o primeiro dígito de uma soma X. Ele entra na soma, e os dígitos seguintes têm de ser todos diferentes, então a maioria das opções dá um total alto ou baixo demais. Quando você souber qual é, essas células serão uma gaiola.

rule-name-xv = X ou V
rule-noun-xv = { $form ->
    [de] do X ou V
    [em] no X ou V
    [por] pelo X ou V
   *[other] o X ou V
}
rule-xv = Os dígitos dos dois lados de um X somam 10, e os dos dois lados de um V somam 5.
rule-idea-xv = Os dígitos ao lado { $clue-de } somam { $value }.
lesson-rule-xv = Um V é 1 e 4, ou 2 e 3. Um X tem um dígito menor que 5 e outro maior, e nunca um 5. Então conte os dígitos baixos de uma unidade: dois Vs esgotam os quatro.
rule-name-negative-xv = Todos os X e V marcados
rule-noun-negative-xv = { $form ->
    [de] da regra de que todos os X e V estão marcados
    [em] na regra de que todos os X e V estão marcados
    [por] pela regra de que todos os X e V estão marcados
   *[other] a regra de que todos os X e V estão marcados
}
rule-negative-xv = Em células com um lado em comum e sem X nem V, os dígitos não somam 10 nem 5.
rule-idea-negative-xv = Vizinhas sem X nem V entre elas não somam 10 nem 5.
lesson-rule-negative-xv = Quando todos os X e V estão marcados, uma divisa sem nenhum dos dois também é uma pista. Um 3, por exemplo, exclui o 2 e o 7 de cada vizinha nessa situação.
fault-xv-value = deve ter o valor 10, para um X, ou 5, para um V

rule-name-zipper = Zíper
rule-noun-zipper = { $form ->
    [de] do zíper
    [em] no zíper
    [por] pelo zíper
   *[other] o zíper
}
rule-zipper = Todos os pares de dígitos à mesma distância do meio de um zíper lilás têm a mesma soma. Se houver um dígito bem no meio, ele é essa soma.
rule-idea-zipper = Todos os pares de dígitos à mesma distância do meio { $clue-de } têm a mesma soma, que é o dígito central, se houver um.
lesson-rule-zipper = O dígito central de um zíper é maior que todos os outros dele, então o maior dígito só pode ficar ali. Muitos pares que se enxergam exigem uma soma alta, pois cada par tem de formá-la de um jeito diferente.

full-house = { $cell } é a última célula vazia { $house-de }, então recebe o dígito que falta: { $digit }.
hidden-single = { CAPITAL($house-em) }, só resta um lugar para o { $digit }, então { $cell } é { $digit }.{ $if_crossed_out }{ $if_barred }{ $if_blockers }
    .if_crossed_out = { " " }Esse dígito já foi eliminado de { $crossed_out }.
    .if_barred = { " " }Ele é excluído de { $barred } { $clues-por }.
    .if_blockers = { " " }Todas as outras células vazias dessa unidade estão bloqueadas { $blockers-por }.
hidden-single-by-sum = { CAPITAL($cages-em) }, o { $digit } não caberia na soma. Com isso, só resta um lugar para ele { $house-em }, então { $cell } é { $digit }.{ $if_crossed_out }{ $if_barred }{ $if_blockers }
    .if_crossed_out = { " " }Esse dígito já foi eliminado de { $crossed_out }.
    .if_barred = { " " }Ele é excluído de { $barred } { $clues-por }.
    .if_blockers = { " " }Todas as outras células vazias dessa unidade estão bloqueadas { $blockers-por }.
naked-single = Todos os dígitos, menos o { $digit }, estão descartados em { $cell }, então ela é { $digit }.{ $if_crossed_out }{ $if_barred }{ $if_blockers }
    .if_crossed_out = { " " }Essa célula já perdeu { $crossed_out-count ->
        [one] o
       *[other] os candidatos
    } { $crossed_out }.
    .if_barred = { " " }Ela não pode ser { $barred }, por causa { $clues-de }.
    .if_blockers = { " " }Os outros dígitos já estão em uso: { $blockers }.
naked-single-by-sum = A soma { $cage-de } descarta { $digits-count ->
    [one] o
   *[other] os dígitos
} { $digits }. Com isso, só resta o { $digit } em { $cell }, então ela é { $digit }.{ $if_crossed_out }{ $if_barred }{ $if_blockers }
    .if_crossed_out = { " " }Essa célula já perdeu { $crossed_out-count ->
        [one] o
       *[other] os candidatos
    } { $crossed_out }.
    .if_barred = { " " }Ela não pode ser { $barred }, por causa { $clues-de }.
    .if_blockers = { " " }Os outros dígitos já estão em uso: { $blockers }.
trial-and-error = Daqui em diante, qualquer raciocínio é longo demais para acompanhar, então este passo é por tentativa e erro. Qualquer outro dígito em { $cell } leva a um beco sem saída, então ela é { $digit }.
common-peer = { CAPITAL($house-em) }, o { $digit } só pode ficar em { $cells }. Uma célula que enxerga todas elas não pode ser { $digit }: elimine { $eliminations }.
intersection = { CAPITAL($base-em) }, todos os lugares do { $digit } ficam { $cover-em }. Então o resto { $cover-de } não pode ter { $digit }: elimine { $eliminations }.
naked-subset = Juntas, { $cells } só podem conter { $digits }, então esgotam esses dígitos. Nenhuma outra célula { $house-de } pode contê-los: elimine { $eliminations }.
hidden-subset = { CAPITAL($house-em) }, os dígitos { $digits } só podem ficar em { $cells }, então ocupam essas células. Nenhum outro dígito pode ficar nelas: elimine { $eliminations }.
fish = { CAPITAL($bases-em) }, todos os lugares do { $digit } ficam { $covers-em }. Como { $bases } precisam de um { $digit } cada, esgotam o { $digit } { $covers-de }. Nenhuma outra célula dessas unidades pode ser { $digit }: elimine { $eliminations }.
finned-fish = { CAPITAL($bases-em) }, todos os lugares do { $digit } ficam { $covers-em }, exceto por uma barbatana { $box-em }: { $fins }. Ou a barbatana contém o { $digit }, ou { $bases } esgotam o { $digit } { $covers-de }. Nos dois casos, nenhuma outra célula dessas unidades que enxergue a barbatana inteira pode ser { $digit }: elimine { $eliminations }.
franken-fish = { CAPITAL($bases-em) }, todos os lugares do { $digit } ficam { $covers-em }. Como { $bases } precisam de um { $digit } cada, esgotam o { $digit } { $covers-de }. Nenhuma outra célula dessas unidades pode ser { $digit }.{ $if_overlaps } Então elimine { $eliminations }.
    .if_overlaps = { " " }Ele também não pode ficar em { $overlaps }, onde um só { $digit } valeria por duas dessas unidades, e as restantes não bastariam.
finned-franken-fish = Ou o { $digit } fica em { $fins }, a barbatana, ou não fica. Se não fica, { $bases } precisam de um { $digit } cada e só têm lugar para ele { $covers-em }. Então esgotam o { $digit } de cada uma dessas unidades.{ $if_overlaps } Nos dois casos, nenhuma outra célula dessas unidades que enxergue a barbatana inteira pode ser { $digit }: elimine { $eliminations }.
    .if_overlaps = { " " }Nesse caso, ele não pode ficar em { $overlaps }, onde valeria por duas delas, e as restantes não bastariam.
overlay-removes = Liste todas as maneiras de completar o dígito { $digit }, de modo que apareça uma vez em cada linha, coluna e demais unidades.{ $if_taken } Alguns lugares não estão em nenhuma dessas maneiras: elimine { $eliminations }.
    .if_taken = { " " }Evite conflito com { $taken-o }, que o mesmo teste já confirmou.
overlay-places = Liste todas as maneiras de completar o dígito { $digit }, de modo que apareça uma vez em cada linha, coluna e demais unidades.{ $if_taken } Um lugar está em todas essas maneiras: coloque { $placements-o }.
    .if_taken = { " " }Evite conflito com { $taken-o }, que o mesmo teste já confirmou.
skyscraper = { CAPITAL($houses) } têm, cada qual, só dois lugares para o { $digit }. Dois dos quatro, { $near }, estão { $bridge-em }, então não podem ser ambos { $digit }. Logo, pelo menos um dos outros dois, { $far }, é { $digit }. Uma célula que enxerga os dois não pode ser { $digit }: elimine { $eliminations }.
two-string-kite = { CAPITAL($houses) } têm, cada qual, só dois lugares para o { $digit }. Dois dos quatro, { $near }, estão { $bridge-em }, então não podem ser ambos { $digit }. Logo, pelo menos um dos outros dois, { $far }, é { $digit }. Uma célula que enxerga os dois não pode ser { $digit }: elimine { $eliminations }.
turbot-fish = { CAPITAL($houses) } têm, cada qual, só dois lugares para o { $digit }. Dois dos quatro, { $near }, estão { $bridge-em }, então não podem ser ambos { $digit }. Logo, pelo menos um dos outros dois, { $far }, é { $digit }. Uma célula que enxerga os dois não pode ser { $digit }: elimine { $eliminations }.
empty-rectangle = O { $digit } { $line-de } está em { $far } ou em { $near }. Se estiver em { $near }, o resto { $bridge-de } não pode ter { $digit }, então o { $digit } { $box-de } tem de ficar { $arm-em }. Logo, ou { $far } é { $digit }, ou { $box } fica com o { $digit } { $arm-de }. Nos dois casos, elimine { $eliminations }.
xy-wing = { $pivot } tem de ser { $first_digit } ou { $second_digit }. Se for { $first_digit }, só resta o { $digit } em { $first_tip }. Se for { $second_digit }, só resta o { $digit } em { $second_tip }. Logo, uma célula que enxerga tanto { $first_tip } quanto { $second_tip } não pode ser { $digit }: elimine { $eliminations }.
xyz-wing = { $pivot } tem de ser { $first_digit }, { $second_digit } ou { $digit }. Se for { $first_digit }, só resta o { $digit } em { $first_tip }. Se for { $second_digit }, só resta o { $digit } em { $second_tip }. Logo, uma dessas três células é { $digit }, e uma célula que enxerga todas elas não pode ser: elimine { $eliminations }.
wxyz-wing = As quatro células { $cells } só podem conter { $digits }. Nenhum dos dígitos { $others } pode aparecer duas vezes, porque todos os seus lugares ali se enxergam, então eles ocupam no máximo três células. Logo, { $places-count ->
    [one] { $places }
   *[other] uma das células { $places }
} é { $digit }, e uma célula que enxerga todos esses lugares não pode ser { $digit }: elimine { $eliminations }.
w-wing = { $tips } só podem conter { $digits }. Se ambas fossem { $link }, bloqueariam todos os lugares do { $link } { $house-em }. Logo, uma delas é { $digit }, e uma célula que enxerga as duas não pode ser { $digit }: elimine { $eliminations }.
color-wrap = Quando uma unidade tem dois lugares para o { $digit }, exatamente um deles é o certo, então dê a eles cores opostas. Assim, ou o { $digit } ocupa { $first }, ou ocupa { $second }. Mas { $clash } têm a mesma cor e se enxergam, então essa cor é falsa: elimine { $eliminations }.
color-trap = Quando uma unidade tem dois lugares para o { $digit }, exatamente um deles é o certo, então dê a eles cores opostas. Assim, ou o { $digit } ocupa { $first }, ou ocupa { $second }. Uma célula que enxerga as duas cores não pode ser { $digit }: elimine { $eliminations }.
remote-pair = Siga as células que só podem conter { $digits }. Duas delas que se enxergam têm de ser diferentes, então um dígito fica em { $first }, e o outro em { $second }. Uma célula que enxerga uma célula de cada grupo enxerga os dois dígitos: elimine { $eliminations }.
medusa-colors = Quando uma célula tem dois candidatos, ou uma unidade tem dois lugares para um dígito, exatamente um deles é o certo. Dê cores opostas a esses parceiros e continue a partir de cada um. Assim, uma cor é toda verdadeira, e a outra é toda falsa. A primeira cor tem { $first }. A segunda tem { $second }.
medusa-victim = { $cell } não pode ser { $digit }: isso entraria em conflito com { $first-o }, da primeira cor, e com { $second-o }, da segunda.
medusa-trap = Então, seja qual for a cor verdadeira, elimine { $eliminations }.
medusa-clash = A segunda cor tem { $clash }, que não podem ser ambos verdadeiros. Logo, ela é toda falsa: elimine { $eliminations }.
medusa-empty-cell = A segunda cor descartaria todos os candidatos de { $cell }. Logo, ela é toda falsa: elimine { $eliminations }.
unique-loop-one-cell = Se { $cells } contivessem apenas { $digits }, seria possível trocar os dois dígitos, e o sudoku teria duas soluções. Só { $roof } tem algum candidato extra, e é ela que precisa evitar isso: elimine { $eliminations }.
bug-one-cell = Se você riscasse { $extras-o }, toda célula vazia teria dois candidatos e, em toda unidade, cada dígito que falta teria dois lugares. Um tabuleiro assim nunca tem exatamente uma solução. Logo, { $roof } tem de conter um dígito que você teria riscado: elimine { $eliminations }.
unique-loop-one-digit = Se { $cells } contivessem apenas { $digits }, seria possível trocar os dois dígitos, e o sudoku teria duas soluções. O único outro candidato delas é o { $extra_digits }, então uma das células { $roof } tem de recebê-lo. Uma célula que enxerga todas estas não pode ser { $extra_digits }: elimine { $eliminations }.
bug-one-digit = Se você riscasse { $extras-o }, toda célula vazia teria dois candidatos e, em toda unidade, cada dígito que falta teria dois lugares. Um tabuleiro assim nunca tem exatamente uma solução. Logo, uma das células { $roof } é { $extra_digits }, e uma célula que enxerga todas elas não pode ser { $extra_digits }: elimine { $eliminations }.
unique-loop-subset = Se { $cells } contivessem apenas { $digits }, seria possível trocar os dois dígitos, e o sudoku teria duas soluções. Logo, uma das células { $roof } contém um dígito extra ({ $extra_digits }). Junto com { $subset_cells }, essa célula esgota { $subset_digits } { $house-em }: elimine { $eliminations }.
bug-subset = Se você riscasse { $extras-o }, toda célula vazia teria dois candidatos e, em toda unidade, cada dígito que falta teria dois lugares. Um tabuleiro assim nunca tem exatamente uma solução. Logo, uma das células { $roof } contém um dígito extra ({ $extra_digits }). Junto com { $subset_cells }, essa célula esgota { $subset_digits } { $house-em }: elimine { $eliminations }.
unique-loop-locked-digit = Se { $cells } contivessem apenas { $digits }, seria possível trocar os dois dígitos, e o sudoku teria duas soluções. Uma das células { $roof } tem de ser { $digit }, pois { $house } não tem outro lugar para ele. Então, para evitar esse padrão, a outra tem de conter um dígito extra: elimine { $eliminations }.
bug-locked-digit = Se você riscasse { $extras-o }, toda célula vazia teria dois candidatos e, em toda unidade, cada dígito que falta teria dois lugares. Um tabuleiro assim nunca tem exatamente uma solução. Uma das células { $roof } tem de ser { $digit }, pois { $house } não tem outro lugar para ele. Então, para evitar esse padrão, a outra tem de conter um dígito extra: elimine { $eliminations }.
unique-rectangle-diagonal = { CAPITAL($houses-em) }, o { $digit } só pode ficar no retângulo { $cells }. Se uma das células { $roof } fosse { $digit }, a outra também seria, e os quatro cantos conteriam apenas { $digits }. Seria então possível trocá-los, e o sudoku teria duas soluções: elimine { $eliminations }.
hidden-rectangle = Observe o retângulo { $cells }. O canto { $opposite } só pode conter { $digits }. { CAPITAL($houses-em) }, o { $digit } só pode ficar no retângulo. Assim, se o canto oposto, { $corner }, fosse { $other_digit }, os dois cantos vizinhos a ele seriam { $digit }, e { $opposite } seria { $other_digit }. Seria então possível trocar os dois dígitos, e o sudoku teria duas soluções: elimine { $eliminations }.
avoidable-rectangle-one-cell = Você colocou { $digits } em { $cells }, que são três cantos de um retângulo. Nenhum deles é um dígito inicial. Se o quarto, { $cell }, fosse { $digit }, seria possível trocar os dois dígitos nos quatro cantos, e o sudoku teria duas soluções: elimine { $eliminations }.
avoidable-rectangle-one-digit = Você colocou { $digits } em { $cells }, que são dois cantos de um retângulo. Nenhum deles é um dígito inicial. Se os outros cantos, { $roof }, contivessem esses mesmos dois dígitos, seria possível trocá-los nos quatro cantos, e o sudoku teria duas soluções. Logo, uma das células { $roof } é { $extra_digits }, e uma célula que enxerga as duas não pode ser { $extra_digits }: elimine { $eliminations }.
suppose-true = Suponha que o { $digit } fique em { $cells }.
suppose-false = Suponha que o { $digit } não fique em { $cells }.
first-case-of-cell = { $cell } tem de ser { $digits }, então teste cada opção. Primeiro, suponha que seja { $digit }.
first-case-of-house = O { $digit } { $house-de } tem de ficar em { $cells }, então teste cada opção. Primeiro, suponha que fique em { $cell }.
suppose-true-instead = Agora recomece e suponha que o { $digit } fique em { $cells }.
suppose-false-instead = Agora recomece e suponha que o { $digit } não fique em { $cells }.
link-in-cell = { $if_earlier }{ $if_through }{ $if_lost }Com isso, só resta o { $digit } em { $cell }.
    .if_earlier = Você já descartou { $earlier-o }.{ " " }
    .if_through = Use { $through }.{ " " }
    .if_lost = Então { $cell } não pode ser { $lost }, por causa { $causes-de }.{ " " }
link-in-house = { $if_earlier }{ $if_through }{ $if_lost }Com isso, só { $cells-count ->
    [one] resta
   *[other] restam
} { $cells } para o { $digit } { $house-de }.
    .if_earlier = Você já descartou { $earlier-o }.{ " " }
    .if_through = Use { $through }.{ " " }
    .if_lost = Então o { $digit } não pode ficar em { $lost }, por causa { $causes-de }.{ " " }
link-in-set = { $if_through }{ $if_lost }Com isso, só { $digits-count ->
    [one] resta o
   *[other] restam
} { $digits } para preencher { $cells }, então o { $digit } fica em { $places }.
    .if_through = Use { $through }.{ " " }
    .if_lost = Então não pode haver { $lost } em { $cells }, por causa { $causes-de }.{ " " }
link-from-set = { $if_through }{ $if_lost }Com isso, só { $digits-count ->
    [one] resta o
   *[other] restam
} { $digits } para preencher { $cells }. { $digits-count ->
    [one] Esse dígito se esgota
   *[other] Esses dígitos se esgotam
} ali, e só resta o { $digit } em { $cell }.
    .if_through = Use { $through }.{ " " }
    .if_lost = Então não pode haver { $lost } em { $cells }, por causa { $causes-de }.{ " " }
link-to-set = { $if_through }{ $if_lost }Logo, { $cell } é { $digits } e tira esse dígito de { $cells }, que { $cells-count ->
    [one] passa
   *[other] passam
} a precisar de todos os seus outros dígitos. Assim, o { $digit } fica em { $places }.
    .if_through = Use { $through }.{ " " }
    .if_lost = Então { $cell } não pode ser { $lost }, por causa { $causes-de }.{ " " }
link-by-pattern = A esta altura, você já descartou { $lost-o }. Isso revela um padrão mais simples{ $if_houses }{ $if_pattern }, pelo qual { $cell } não pode ser { $digit }.
    .if_houses = { " " }{ $houses-em }
    .if_pattern = { " " }({ $pattern })
link-by-sum = { $if_through }{ $if_lost }{ $if_cage }{ $if_houses }{ $if_placed }. Com isso, { $cell } só pode ser { $digits }.
    .if_through = Use { $through }.{ " " }
    .if_lost = Então descarte { $lost-o }, por causa { $causes-de }.{ " " }
    .if_cage = A soma { $cage-de } exige { $equation }
    .if_houses = A regra do 45 { $houses-em } dá { $equation }
    .if_placed = , e você tem { $placed }
weak-link-by-sum = { $if_through }{ $if_lost }{ $if_cage }{ $if_houses }{ $if_placed }. Com os candidatos que restam, { $cell } não pode ser { $digits }.
    .if_through = Use { $through }.{ " " }
    .if_lost = Então descarte { $lost-o }, por causa { $causes-de }.{ " " }
    .if_cage = A soma { $cage-de } exige { $equation }
    .if_houses = A regra do 45 { $houses-em } dá { $equation }
    .if_placed = , e você tem { $placed }
weak-link = { $if_through }Então o { $digit } não pode ficar em { $cells }, por causa { $causes-de }.
    .if_through = Use { $through }.{ " " }
loop-closes = Isso é justamente o que você supôs, então a cadeia é um ciclo contínuo. Ou tudo acontece assim, ou acontece o contrário em cada elo.
loop-either-end = O primeiro caso dá { $first }, e o caso contrário dá { $second }. Os dois eliminam { $eliminations }.
loop-keeps-digit = Em cada caso, falta em { $cells } um dos dígitos { $digits }, então todos os outros dígitos dali são necessários, e o { $digit } fica em { $places }. Os dois casos eliminam { $eliminations }.
alternating-chain = { $if_chain }Logo, ou há mesmo { $first }, ou há { $last }.{ $if_digit } Nos dois casos, elimine { $eliminations }.
    .if_chain = Siga a cadeia { $chain }.{ " " }
    .if_digit = { " " }Uma célula que enxerga essas duas pontas não pode ser { $digit }.
alternating-loop = { $if_chain }Isso contradiz o que você supôs, então a solução tem mesmo { $first }: elimine { $eliminations }.
    .if_chain = Siga a cadeia { $chain }.{ " " }
continuous-loop = { $if_chain }Logo, o ciclo contínuo permite eliminar { $eliminations }.
    .if_chain = Siga a cadeia { $chain }.{ " " }
death-blossom = { $if_own_digit }Logo, seja qual for o dígito de { $cell }, uma das células { $cells } é { $digit }. Uma célula que enxerga todas elas não pode ser { $digit }: elimine { $eliminations }.
    .if_own_digit = No último caso, a própria { $cell } é { $own_digit }.{ " " }
sue-de-coq = No cruzamento { $line-de } com { $box }, { $core } só podem conter { $core_digits }. Acrescente { $line_wing }, { $line-de }, só com { $line_wing_digits }. Acrescente { $box_wing }, { $box-de }, só com { $box_wing_digits }. Esses dígitos são o mínimo necessário para preencher todas essas células, então elas esgotam { $line_digits } { $line-em }, e { $box_digits } { $box-em }: elimine { $eliminations }.
als-xz = Um conjunto de células, { $first }, só pode conter { $first_digits }. Outro, { $second }, só pode conter { $second_digits }. Cada um tem apenas um dígito de sobra: se perder um, precisa de todos os demais. O { $links } não pode ficar nos dois conjuntos, porque todo { $links } de um enxerga todo { $links } do outro. Logo, um dos conjuntos perde o { $links }{ $if_places }{ $if_held }: elimine { $eliminations }.
    .if_places = , e uma das células { $places } é { $digit }. Uma célula que enxerga todas elas não pode ser { $digit }
    .if_held = , e haverá { $held }. Uma célula que enxerga todos esses lugares de um dígito não pode ser esse dígito
als-xz-doubly-linked = Um conjunto de células, { $first }, só pode conter { $first_digits }. Outro, { $second }, só pode conter { $second_digits }. Cada um tem apenas um dígito de sobra: se perder um, precisa de todos os demais. Nenhum dos dígitos { $links } pode ficar nos dois conjuntos, porque seus lugares em um enxergam seus lugares no outro. Logo, cada conjunto fica com um desses dois e perde o outro.{ $if_held }{ $if_first_held }{ $if_second_held } Uma célula que enxerga todos esses lugares de um dígito não pode ser esse dígito: elimine { $eliminations }.
    .if_held = { " " }Juntos, eles terão { $held }.
    .if_first_held = { " " }O primeiro terá { $first_held }.
    .if_second_held = { " " }O segundo terá { $second_held }.
aligned-exclusion = Liste todas as maneiras de preencher { $cells }, sem repetir dígito em células que se enxergam. Risque cada maneira que deixaria { $witnesses } sem candidatos. Alguns candidatos não estão em nenhuma das maneiras restantes: elimine { $eliminations }.
forcing-contradiction-removes = { $if_assumption }Mas isso torna { $clash-o } verdadeiro e falso ao mesmo tempo, então sua suposição é falsa: elimine { $eliminations }.
    .if_assumption = Suponha que { $assumption } e siga as consequências: { $chains }.{ " " }
forcing-contradiction-places = { $if_assumption }Mas isso torna { $clash-o } verdadeiro e falso ao mesmo tempo, então sua suposição é falsa: coloque { $placements-o }.
    .if_assumption = Suponha que { $assumption } e siga as consequências: { $chains }.{ " " }
forcing-either-way-removes = { $if_chains }Logo, quer { $cell } seja { $digit }, quer não, o resultado é o mesmo: elimine { $eliminations }.
    .if_chains = Siga os dois casos: { $chains }.{ " " }
forcing-either-way-places = { $if_chains }Logo, quer { $cell } seja { $digit }, quer não, o resultado é o mesmo: coloque { $placements-o }.
    .if_chains = Siga os dois casos: { $chains }.{ " " }
forcing-cell-removes = { $if_chains }Logo, com qualquer um dos dígitos { $digits } em { $cell }, o resultado é o mesmo: elimine { $eliminations }.
    .if_chains = Siga cada caso: { $chains }.{ " " }
forcing-cell-places = { $if_chains }Logo, com qualquer um dos dígitos { $digits } em { $cell }, o resultado é o mesmo: coloque { $placements-o }.
    .if_chains = Siga cada caso: { $chains }.{ " " }
forcing-house-removes = { $if_chains }Logo, com o { $digit } { $house-de } em qualquer uma das células { $cells }, o resultado é o mesmo: elimine { $eliminations }.
    .if_chains = Siga cada caso: { $chains }.{ " " }
forcing-house-places = { $if_chains }Logo, com o { $digit } { $house-de } em qualquer uma das células { $cells }, o resultado é o mesmo: coloque { $placements-o }.
    .if_chains = Siga cada caso: { $chains }.{ " " }
clue-single = { $idea }{ $if_given } Com isso, só resta o { $digit } para { $cell }.
    .if_given = { " " }Aqui, { $given }.
clue-narrows = { $idea }{ $if_given }{ $if_pairs }{ $if_cells }{ $if_least }{ $if_most } Logo, { $kept }: elimine { $eliminations }.
    .if_given = { " " }Aqui, { $given }.
    .if_pairs = { " " }Os pares possíveis se limitam a { $pairs }.
    .if_cells = { " " }Para { $cells }, nessa ordem, só é possível ter { $ways }.
    .if_least = { " " }{ $others } somam no mínimo { $least }.
    .if_most = { " " }{ $others } somam no máximo { $most }.
clue-arrangement = { $idea }{ $if_given } Teste as maneiras de preencher { $cells }, lembrando que células que se enxergam têm de ser diferentes.{ $if_ways } Logo, { $kept }: elimine { $eliminations }.
    .if_given = { " " }Aqui, { $given }.
    .if_ways = { " " }Nessa ordem, só é possível ter { $ways }.
clue-locked-digit = { $idea }{ $if_given } Todas as maneiras de preencher essas células põem o { $digit } em { $cells }. Uma célula que enxerga todos esses lugares não pode ser { $digit }: elimine { $eliminations }.
    .if_given = { " " }Aqui, { $given }.
clue-empties-house = { $if_idea }Suponha que { $cell } seja { $digit }.{ $if_forced } Isso deixaria { $house } sem lugar para o { $other_digit }: elimine { $eliminations }.
    .if_idea = { $idea }{ " " }
    .if_forced = { " " }Então { $forced }.
clue-empties-cell = { $if_idea }Suponha que { $cell } seja { $digit }.{ $if_forced } Isso deixaria { $other } sem candidatos: elimine { $eliminations }.
    .if_idea = { $idea }{ " " }
    .if_forced = { " " }Então { $forced }.
clue-rule-of-45 = Os dígitos { $houses-de } somam { $total }. Comparando isso com as somas { $clues-de }{ $if_cages }, você obtém { $equation }.{ $if_given }{ $if_pairs }{ $if_cells }{ $if_least }{ $if_most } Logo, { $kept }: elimine { $eliminations }.
    .if_cages = { " " }e { $cages-de }
    .if_given = { " " }Aqui, { $given }.
    .if_pairs = { " " }Os pares possíveis se limitam a { $pairs }.
    .if_cells = { " " }Para { $cells }, nessa ordem, só é possível ter { $ways }.
    .if_least = { " " }{ $others } somam no mínimo { $least }.
    .if_most = { " " }{ $others } somam no máximo { $most }.
link-by-clue = { $if_through }{ $if_lost }{ $if_idea }{ $if_houses }{ $if_cages }{ $if_equation }{ $if_placed }{ $if_digit }{ $if_digits }
    .if_through = Use { $through }.{ " " }
    .if_lost = Então descarte { $lost-o }, por causa { $causes-de }.{ " " }
    .if_idea = { $idea }
    .if_houses = Os dígitos { $houses-de } somam { $total }. Comparando isso com as somas { $clues-de }
    .if_cages = { " " }e { $cages-de }
    .if_equation = , você obtém { $equation }.
    .if_placed = { " " }Você tem { $placed }.
    .if_digit = { " " }Com isso, só resta o { $digit } em { $cell }.
    .if_digits = { " " }Com os candidatos que restam, { $cell } não pode ser { $digits }.
cage-single = { $cell } é a última célula vazia { $cage-de }, que ainda precisa de { $sum }, então é { $digit }.
cage-of-one = { $cell } forma uma gaiola sozinha, então seu dígito é a própria soma: { $digit }.
cage-one-combination = As { $count } células vazias { $cage-de } têm de somar { $sum }. Só { $digits } dão essa soma: elimine { $eliminations }.
cage-one-combination-left = As { $count } células vazias { $cage-de } têm de somar { $sum }. Dos candidatos que restam nelas, só { $digits } dão essa soma: elimine { $eliminations }.
cage-combinations = As { $count } células vazias { $cage-de } têm de somar { $sum }. Com seus candidatos, elas só podem ser { $combinations }, em alguma ordem. Nenhum outro dígito serve: elimine { $eliminations }.
cage-locked-digit = Para dar a soma, as células vazias { $cage-de } têm de ser { $combinations }. Logo, { $cells-count ->
    [one] { $cells }
   *[other] uma das células { $cells }
} é { $digit }. Uma célula que enxerga todos esses lugares não pode ser { $digit }: elimine { $eliminations }.
cage-hidden-single = Para dar a soma, as células vazias { $cage-de } têm de ser { $combinations }. Logo, uma delas é { $digit }, e o único lugar para ele ali é { $cell }.
cage-ways = As células vazias { $cage-de } são { $cells } e têm de somar { $sum }. Com as células nessa ordem, seus candidatos só permitem { $ways }. Então elimine { $eliminations }.
cage-arrangement = As { $count } células vazias { $cage-de } têm de somar { $sum }. Se { $cell } fosse { $digits }, os candidatos de { $others } não completariam a soma{ $if_least }{ $if_most }: elimine { $eliminations }.
    .if_least = , pois dariam no mínimo { $least }
    .if_most = , pois dariam no máximo { $most }
cage-arrangement-several = As { $count } células vazias { $cage-de } têm de somar { $sum }. Se { $cell } fosse { $digits }, os candidatos de { $others } não completariam a soma{ $if_least }{ $if_most }. Teste cada célula dessa forma e elimine { $eliminations }.
    .if_least = , pois dariam no mínimo { $least }
    .if_most = , pois dariam no máximo { $most }
cage-claiming = { CAPITAL($house-em) }, todos os lugares do { $digit } ficam { $cage-em }. Então essa gaiola tem seu { $digit } { $house-em } e, para dar a soma, suas células vazias têm de ser { $combinations }: elimine { $eliminations }.
cage-conflict-cell = Para dar a soma, as células vazias { $cage-de } têm de ser { $combinations }. Todas elas enxergam { $cell }, então não podem ser { $blocked }, o que deixaria essa célula sem candidatos: elimine { $eliminations }.
cage-conflict-cage = Para dar a soma, as células vazias { $cage-de } têm de ser { $combinations }. Todas elas enxergam as { $other-de }, que têm de ser { $other_combinations }. Então não podem ser { $blocked }, o que deixaria essa outra gaiola sem como formar sua soma: elimine { $eliminations }.
rule-of-45-innie = Os dígitos { $houses-de } somam { $total }. As gaiolas que ficam inteiras ali dentro e os dígitos já colocados somam { $known }, o que deixa { $sum } para a única célula restante. Logo, { $cell } é { $digit }.
rule-of-45-outie = Os dígitos { $houses-de } somam { $total }. Com os dígitos já colocados, as gaiolas que cobrem essa área somam { $known }. O excesso de { $sum } está na única célula que fica para fora. Logo, { $cell } é { $digit }.
innies-ways = Os dígitos { $houses-de } somam { $total }. As gaiolas que ficam inteiras ali dentro e os dígitos já colocados somam { $known }, o que deixa { $sum } para { $innies }. Com as células nessa ordem, seus candidatos só permitem { $ways }. Então elimine { $eliminations }.
innies = Os dígitos { $houses-de } somam { $total }. As gaiolas que ficam inteiras ali dentro e os dígitos já colocados somam { $known }, o que deixa { $sum } para { $innies }. Se { $cell } fosse { $digits }, os candidatos das outras não completariam a soma{ $if_least }{ $if_most }: elimine { $eliminations }.
    .if_least = , pois dariam no mínimo { $least }
    .if_most = , pois dariam no máximo { $most }
innies-several = Os dígitos { $houses-de } somam { $total }. As gaiolas que ficam inteiras ali dentro e os dígitos já colocados somam { $known }, o que deixa { $sum } para { $innies }. Se { $cell } fosse { $digits }, os candidatos das outras não completariam a soma{ $if_least }{ $if_most }. Teste cada célula dessa forma e elimine { $eliminations }.
    .if_least = , pois dariam no mínimo { $least }
    .if_most = , pois dariam no máximo { $most }
outies-ways = Os dígitos { $houses-de } somam { $total }. Com os dígitos já colocados, as gaiolas que cobrem essa área somam { $known }. O excesso de { $sum } está nas células que ficam para fora: { $outies }. Com as células nessa ordem, seus candidatos só permitem { $ways }. Então elimine { $eliminations }.
outies = Os dígitos { $houses-de } somam { $total }. Com os dígitos já colocados, as gaiolas que cobrem essa área somam { $known }. O excesso de { $sum } está nas células que ficam para fora: { $outies }. Se { $cell } fosse { $digits }, os candidatos das outras não completariam a soma{ $if_least }{ $if_most }: elimine { $eliminations }.
    .if_least = , pois dariam no mínimo { $least }
    .if_most = , pois dariam no máximo { $most }
outies-several = Os dígitos { $houses-de } somam { $total }. Com os dígitos já colocados, as gaiolas que cobrem essa área somam { $known }. O excesso de { $sum } está nas células que ficam para fora: { $outies }. Se { $cell } fosse { $digits }, os candidatos das outras não completariam a soma{ $if_least }{ $if_most }. Teste cada célula dessa forma e elimine { $eliminations }.
    .if_least = , pois dariam no mínimo { $least }
    .if_most = , pois dariam no máximo { $most }
innie-outie-difference-ways = Os dígitos { $houses-de } somam { $total }. Com os dígitos já colocados, as gaiolas marcadas somam { $known }, mas deixam de cobrir { $innies } e saem dessa área em { $outies }. Logo, { $equation }. Seus candidatos só permitem { $ways }. Então elimine { $eliminations }.
innie-outie-difference = Os dígitos { $houses-de } somam { $total }. Com os dígitos já colocados, as gaiolas marcadas somam { $known }, mas deixam de cobrir { $innies } e saem dessa área em { $outies }. Logo, { $equation }. Se { $cell } fosse { $digits }, não haveria como fechar essa conta com os candidatos restantes: elimine { $eliminations }.
innie-outie-difference-several = Os dígitos { $houses-de } somam { $total }. Com os dígitos já colocados, as gaiolas marcadas somam { $known }, mas deixam de cobrir { $innies } e saem dessa área em { $outies }. Logo, { $equation }. Se { $cell } fosse { $digits }, não haveria como fechar essa conta com os candidatos restantes. Teste cada célula dessa forma e elimine { $eliminations }.
law-of-leftovers = Os mesmos dígitos preenchem { $lines } e { $regions }. Tirando as células em comum, as sobras têm de ter os mesmos dígitos: { $cells } de um lado, e { $others } do outro. Não há lugar para o { $digit } na segunda parte, então também não há na primeira: elimine { $eliminations }.

lesson-full-house = Cada linha, coluna e bloco tem de conter cada dígito exatamente uma vez. Um grupo de células como esses se chama unidade. Procure uma unidade com apenas uma célula vazia. Conte a partir do 1 para achar o dígito que falta e escreva-o ali.
lesson-cage-single = A soma dos dígitos de uma gaiola tracejada é o número pequeno em seu canto. Procure uma gaiola com apenas uma célula vazia. Some os dígitos que ela já tem e subtraia o resultado de sua soma. Se uma gaiola de soma 15 já tem 2 e 9, sua última célula é 4.
lesson-hidden-single = Escolha um dígito e um bloco que ainda não o tenha. Onde esse dígito já aparece, ele bloqueia a linha e a coluna inteiras, então imagine essas retas atravessando o bloco. Se elas deixarem livre só uma célula vazia, o dígito fica ali. O mesmo vale para uma linha ou uma coluna no lugar do bloco.
lesson-naked-single = Uma célula enxerga as outras células de sua linha, de sua coluna e de seu bloco, e não pode repetir um dígito que enxerga. Os dígitos que ela ainda pode conter são seus candidatos. Escolha uma célula vazia que enxergue muitos dígitos e vá descartando cada um. Se restar só um candidato, escreva-o ali.
lesson-rule-of-45 = Uma unidade contém cada dígito uma vez, então seu total é sempre o mesmo: 45 em um tabuleiro 9x9. Procure uma unidade que as gaiolas preencham por inteiro, menos uma célula, e some essas gaiolas. Se derem 38, essa célula é 7. Também funciona quando as gaiolas cobrem a unidade e uma célula fica para fora. Se derem 48, essa célula é 3.
lesson-cage-combination = Uma gaiola não pode repetir dígitos, então há poucas maneiras de formar sua soma. Duas células que somam 4 têm de ser 1 e 3, e três células que somam 7 têm de ser 1, 2 e 4. Liste as combinações de uma gaiola e elimine todo candidato que não esteja em nenhuma delas. Comece pelas somas muito baixas e muito altas, que têm menos combinações.
lesson-cage-arrangement = Um dígito pode servir para a soma de uma gaiola e, mesmo assim, não caber em uma de suas células. Teste um candidato em uma célula e veja se as outras têm candidatos para completar a soma. Em uma gaiola de duas células com soma 10, se uma célula não pode ser 3, a outra não pode ser 7. Elimine cada candidato que as outras células não consigam completar.
lesson-cage-locked-digit = Às vezes, todas as maneiras de formar a soma de uma gaiola usam um mesmo dígito. Três células que somam 8 são 1, 2 e 5, ou 1, 3 e 4, então sempre contêm um 1. Se esse dígito só tem um lugar na gaiola, escreva-o ali. Se tem vários, elimine-o de qualquer outra célula que enxergue todos eles.
lesson-wide-rule-of-45 = A regra do 45 também funciona com várias unidades de uma vez. Em um tabuleiro 9x9, duas linhas somam 90, e três somam 135. Procure linhas, colunas ou blocos vizinhos em que as gaiolas se encaixem, a não ser por uma célula, que sobra dentro ou fica para fora. A diferença entre o total das unidades e as somas das gaiolas é o dígito dessa célula.
lesson-pointing = Escolha um dígito e encontre seus lugares em um bloco. Suponha que todos fiquem na mesma linha. Você não sabe qual deles é o certo, mas o bloco precisa desse dígito, então a linha vai recebê-lo dentro desse bloco. Elimine o dígito do resto da linha. O mesmo vale para uma coluna.
lesson-claiming = É o inverso dos candidatos apontadores. Escolha um dígito e encontre seus lugares em uma linha ou coluna. Se todos ficam no mesmo bloco, o bloco vai receber esse dígito nessa linha ou coluna. Elimine o dígito das outras células do bloco.
lesson-cage-claiming = Se todos os lugares de um dígito em uma unidade ficam na mesma gaiola, essa gaiola tem de conter o dígito. Então descarte todas as combinações de sua soma que não o usam e elimine os candidatos que só apareciam nelas. Uma gaiola de duas células com soma 10 que tem de conter um 4 só pode ser 4 e 6.
lesson-naked-pair = Procure em uma unidade duas células que tenham os mesmos dois candidatos e nenhum outro, digamos 3 e 7. Uma delas será 3, e a outra, 7, embora você ainda não saiba qual é qual. De um jeito ou de outro, os dois dígitos já têm dono. Elimine 3 e 7 de todas as outras células dessa unidade.
lesson-common-peer = Diagonais, gaiolas e unidades de formato irregular fazem as células se enxergarem de maneiras incomuns. Escolha um dígito e encontre seus lugares em uma unidade. Depois procure, fora dessa unidade, uma célula que enxergue todos eles. Se essa célula contivesse o dígito, a unidade não teria onde colocá-lo. Elimine o dígito dessa célula.
lesson-hidden-pair = Procure em uma unidade dois dígitos que só possam ficar nas mesmas duas células, digamos 3 e 7. Essas células podem ter outros candidatos, e é isso que oculta o par. Mas a unidade precisa dos dois dígitos, então eles vão ocupar as duas células. Elimine todos os outros candidatos dessas duas células.
lesson-law-of-leftovers = Em um sudoku irregular, tome algumas linhas ou colunas e o mesmo número de regiões que quase as cubram. No total, os dois lados contêm os mesmos dígitos. Tire as células em comum, e sobram dois pequenos grupos: um só nas linhas ou colunas, e outro só nas regiões. Eles têm de conter os mesmos dígitos. Se um dígito não pode entrar em um grupo, elimine-o do outro.
lesson-innies = Some as gaiolas que ficam inteiras dentro de uma unidade e subtraia o resultado do total da unidade, que é 45 em um tabuleiro 9x9. As células que sobram, as internas, têm de completar a diferença. Se duas células internas somam 4, elas são 1 e 3. Elimine cada candidato com o qual as internas não conseguiriam formar sua soma. Isso também funciona com várias unidades juntas.
lesson-outies = Some todas as gaiolas necessárias para cobrir uma unidade e subtraia o total da unidade, que é 45 em um tabuleiro 9x9. As células que ficam para fora, as externas, têm de somar o que resta. Elimine cada candidato com o qual isso seria impossível. Cuidado: células externas que não se enxergam podem ter o mesmo dígito.
lesson-naked-triple = Procure em uma unidade três células que, juntas, tenham só três candidatos diferentes. Nenhuma precisa ter os três: uma pode ter 1 e 2, outra 2 e 3, e outra 1 e 3. Três células precisam de três dígitos, então vão usar todos. Elimine esses dígitos de todas as outras células da unidade.
lesson-hidden-triple = Procure em uma unidade três dígitos cujos lugares fiquem todos nas mesmas três células. Nem todo dígito precisa caber nas três. A unidade precisa desses três dígitos, então eles vão ocupar as três células. Elimine todos os outros candidatos dessas células.
lesson-x-wing = Escolha um dígito e procure duas linhas em que ele só tenha dois lugares, nas mesmas duas colunas. Os quatro lugares formam um retângulo. O dígito tem de ocupar dois cantos opostos e, de um jeito ou de outro, cada uma das duas colunas o recebe em uma dessas linhas. Elimine-o do resto das duas colunas. O mesmo vale trocando linhas por colunas.
lesson-clue-single = Às vezes, os dígitos que já estão em uma pista não deixam escolha para uma de suas células. Ao lado de um X, um 3 significa que a outra célula é 7. Quando uma seta está completa, seu círculo é a soma. Sempre que colocar um dígito em uma pista, olhe primeiro o resto dela.
lesson-clue-limits = Antes mesmo de você preencher uma célula, uma pista já exclui dela alguns dígitos. O bulbo de um termômetro longo não pode ser alto, e uma linha de sussurro não tem 5. Cada dígito colocado na pista exclui outros mais. Leve esses limites em conta ao procurar os lugares de um dígito.
lesson-clue-candidates = O que uma célula de uma pista perde pode afetar também as outras. Se um lado de um ponto branco só pode ser 1 ou 2, o outro é 1, 2 ou 3. No caso de uma soma, calcule o mínimo e o máximo que suas células podem dar, lembrando que células que se enxergam têm de ser diferentes.
lesson-clue-arrangement = Quando uma pista tem poucas células vazias, teste as maneiras de preenchê-las, sem repetir dígitos nas células que se enxergam. Um candidato que não esteja em nenhuma dessas maneiras pode ser eliminado. Se duas pistas têm uma célula em comum, teste as duas juntas.
lesson-clue-locked-digit = Às vezes, uma pista tem de conter certo dígito, seja como for preenchida. Em um 9x9, uma linha renban de cinco células sempre tem um 5. Então uma célula que enxerga todos os lugares desse dígito na pista não pode contê-lo.
lesson-clue-conflict = Um dígito em uma pista descarta candidatos além de sua linha, de sua coluna e de seu bloco. Suponha que uma célula contenha certo candidato e marque tudo o que ele descartaria. Se isso incluir todos os lugares de um dígito em alguma unidade, ou todos os candidatos de uma célula, esse candidato é falso.
lesson-clue-rule-of-45 = Em um 9x9, cada unidade soma 45, e as pistas com somas podem ser comparadas com esse total. Digamos que duas setas fiquem inteiras em um bloco, com os círculos fora dele. Então as outras células do bloco e os dois círculos somam 45. Trate isso como mais uma soma e veja quais candidatos servem para ela.
lesson-cage-conflict = Uma combinação de uma gaiola pode tomar dígitos indispensáveis a uma vizinha. Digamos que uma gaiola de soma 5 seja 1 e 4, ou 2 e 3, e que outra célula de sua linha só possa ser 2 ou 3. A segunda combinação deixaria essa célula sem nada, então a gaiola é 1 e 4. A vizinha também pode ser outra gaiola, que ficaria sem como formar sua soma.
lesson-innie-outie-difference = Às vezes, as gaiolas de uma unidade deixam de cobrir uma célula dentro dela e também incluem uma célula de fora. Compare suas somas com o total da unidade, e você saberá a diferença entre essas duas células. Se as gaiolas somam 6 a mais que a unidade, a célula externa vale 6 a mais que a interna. Elimine cada candidato que não tenha um parceiro assim. Com mais células de um lado, o mesmo vale para a soma delas.
lesson-remote-pair = Procure quatro ou mais células com os mesmos dois candidatos, como 3 e 7, em que cada uma enxergue a seguinte. Ao longo dessa sequência, os dois dígitos têm de se alternar. Então chame as células de ímpares e pares: um tipo contém o 3, e o outro, o 7, embora você não saiba qual é qual. Elimine os dois dígitos de toda célula que enxergue uma ímpar e uma par.
lesson-skyscraper = Escolha um dígito e procure duas colunas em que ele só tenha dois lugares em cada. Um lugar de cada coluna tem de ficar na mesma linha: esses são a base, e os outros dois são os topos. A base não pode conter o dígito duas vezes, então pelo menos um topo o contém. Elimine o dígito de toda célula que enxergue os dois topos. O mesmo vale com o padrão deitado.
lesson-two-string-kite = Escolha um dígito e procure uma linha e uma coluna em que ele só tenha dois lugares em cada. Elas são os fios da pipa. Uma ponta de cada fio tem de ficar no mesmo bloco, em células diferentes. O bloco não pode conter o dígito duas vezes, então pelo menos uma das duas pontas distantes o contém. Elimine o dígito de toda célula que enxergue as duas pontas distantes.
lesson-turbot-fish = É a ideia do arranha-céu e da pipa, em unidades de qualquer tipo. Encontre duas unidades que tenham, cada uma, só dois lugares para um dígito, como um bloco e uma linha. Se um lugar de uma enxerga um lugar da outra, esses dois não podem conter ambos o dígito. Logo, um dos outros dois lugares o contém. Elimine o dígito de toda célula que enxergue estes dois últimos.
lesson-xy-wing = Encontre uma célula com apenas dois candidatos, digamos 1 e 2. Ela é o pivô. Agora procure duas células que ela enxergue, uma só com 1 e 3, e outra só com 2 e 3. Elas são as pontas. Seja qual for o dígito do pivô, uma das pontas vira 3. Elimine o 3 de toda célula que enxergue as duas pontas.
lesson-unique-rectangle = Procure quatro células vazias que formem um retângulo dentro de dois blocos e tenham dois candidatos em comum, digamos 3 e 7. Se as quatro terminassem só com 3 e 7, seria possível trocar esses dígitos e obter uma segunda solução. Um sudoku válido só tem uma, então algum canto tem de conter outro dígito. No caso mais simples, três cantos só têm 3 e 7: elimine os dois do quarto canto.
lesson-swordfish = É um X-Wing com três linhas. Escolha um dígito e procure três linhas em que todos os seus lugares fiquem nas mesmas três colunas. Uma linha pode ter só dois dos três. Cada linha precisa do dígito em uma coluna diferente, então, juntas, elas abastecem as três colunas. Elimine-o do resto dessas colunas. O mesmo vale trocando linhas por colunas.
lesson-xyz-wing = É um XY-Wing cujo pivô tem três candidatos, digamos 1, 2 e 3. Ele enxerga uma célula só com 1 e 3, e outra só com 2 e 3. Se o pivô for 1 ou 2, uma dessas células vira 3. Caso contrário, o próprio pivô é 3. Elimine o 3 de toda célula que enxergue as três.
lesson-bug = Perto do fim de um sudoku, quase todas as células vazias podem estar reduzidas a dois candidatos. Se todas estivessem, e cada candidato aparecesse só duas vezes em cada unidade, o sudoku não poderia ter exatamente uma solução. Logo, um dos candidatos extras tem de ser verdadeiro. No caso mais simples, só uma célula tem três candidatos: ela fica com o que aparece três vezes em sua linha.
lesson-w-wing = Encontre duas células que não se enxerguem e tenham apenas os mesmos dois candidatos, digamos 3 e 7. Agora procure uma unidade em que cada lugar do 3 enxergue uma delas. Se as duas células fossem 3, essa unidade não teria onde colocar seu 3. Logo, pelo menos uma delas é 7. Elimine o 7 de toda célula que enxergue as duas.
lesson-empty-rectangle = Escolha um dígito e encontre um bloco em que todos os seus lugares fiquem ao longo de uma linha e de uma coluna, como um L ou uma cruz. Agora procure outra coluna com só dois lugares para o dígito, um deles nessa linha. Se esse lugar contiver o dígito, o bloco terá de colocá-lo em sua própria coluna. Se não, o outro lugar o contém. Nos dois casos, elimine o dígito da célula em que a coluna do bloco cruza a linha desse outro lugar. O mesmo vale trocando linhas por colunas.
lesson-naked-quad = Procure em uma unidade quatro células que, juntas, tenham só quatro candidatos diferentes. Nenhuma precisa ter os quatro. Quatro células precisam de quatro dígitos, então vão usar todos. Elimine esses dígitos de todas as outras células da unidade.
lesson-hidden-quad = Procure em uma unidade quatro dígitos cujos lugares fiquem todos nas mesmas quatro células. Fica mais fácil começando pelos dígitos com poucos lugares. A unidade precisa desses quatro dígitos, então eles vão ocupar as quatro células. Elimine todos os outros candidatos dessas células.
lesson-hidden-rectangle = Encontre, dentro de dois blocos, um retângulo cujos cantos tenham dois candidatos em comum, digamos 3 e 7, e comece por um canto que só tenha esses dois. Observe o canto oposto. Suponha que, tanto na linha quanto na coluna dele, o 3 só possa ficar no retângulo. Então um 7 ali preencheria os quatro cantos com 3 e 7, que poderiam ser trocados para dar uma segunda solução. Elimine o 7 desse canto.
lesson-avoidable-rectangle = É um retângulo único que você já preencheu em parte. Procure quatro células em duas linhas, duas colunas e dois blocos, nenhuma delas com um dígito inicial. Se três delas contêm 4, 9 e 4, com os 4 em cantos opostos, a última não pode ser 9. Se fosse, seria possível trocar os 4 e os 9, e o sudoku teria duas soluções. Se dois cantos ainda estão vazios, e cada um só tem o dígito do padrão e um mesmo dígito extra, um deles fica com esse dígito extra.
lesson-finned-x-wing = Procure um X-Wing que só seja estragado por um ou dois lugares a mais, no mesmo bloco de um de seus cantos. Esses lugares são a barbatana. Ou a barbatana contém o dígito, ou o X-Wing funciona normalmente. Então elimine o dígito das células que o X-Wing limparia e que também enxergam a barbatana inteira.
lesson-simple-coloring = Escolha um dígito e uma unidade em que ele só tenha dois lugares. Pinte um de azul e o outro de verde. Continue a partir de cada um por outras unidades com só dois lugares, sempre trocando de cor. O dígito ocupa ou todas as células azuis, ou todas as verdes. Se duas células da mesma cor se enxergam, elimine o dígito de todas as células dessa cor. Elimine-o também de qualquer outra célula que enxergue as duas cores.
lesson-jellyfish = É um X-Wing com quatro linhas. Escolha um dígito e procure quatro linhas em que todos os seus lugares fiquem nas mesmas quatro colunas. Cada linha precisa do dígito em uma coluna diferente, então, juntas, elas abastecem as quatro colunas. Elimine-o do resto dessas colunas. O mesmo vale trocando linhas por colunas.
lesson-unique-loop = É um retângulo único com seis ou mais cantos. Procure um ciclo de células com dois candidatos em comum, que tenha exatamente duas células em cada unidade por onde passa. Se elas contivessem só esses dois dígitos, seria possível trocá-los ao longo de todo o ciclo e obter uma segunda solução. Então, se só uma célula do ciclo tem outros candidatos, elimine dela os dois em comum.
lesson-finned-swordfish = Procure um Swordfish que só seja estragado por alguns lugares a mais em um bloco. Esses lugares são a barbatana. Ou a barbatana contém o dígito, ou o Swordfish funciona normalmente. Então elimine o dígito das células que o Swordfish limparia e que também enxergam a barbatana inteira.
lesson-wxyz-wing = Procure quatro células que, juntas, tenham só quatro candidatos, como 1, 2, 3 e 4, e que não se enxerguem todas entre si. Suponha que todos os 1 delas se enxerguem, e que o mesmo valha para os 2 e para os 3. Então esses dígitos só podem ocupar três das células, e pelo menos uma célula é 4. Elimine o 4 de toda célula que enxergue todos os 4 das quatro células.
lesson-x-chain = Escolha um dígito e suponha que um de seus lugares não o contenha. Se isso deixar só um lugar em alguma unidade, esse lugar tem de contê-lo. Então um lugar que ele enxerga não pode, o que talvez deixe só um lugar em outra unidade, e assim por diante. Pare em um lugar que tenha de conter o dígito. Ele está na primeira célula ou na última, então elimine-o de toda célula que enxergue as duas.
lesson-xy-chain = Esta cadeia passa por células com apenas dois candidatos. Suponha que a primeira não seja 3 e, portanto, fique com seu outro dígito. Uma célula que ela enxerga perde então esse dígito e fica com o outro que tem, e assim por diante. Se você chegar a uma célula que vira 3, então a primeira célula ou a última é 3. Elimine o 3 de toda célula que enxergue as duas.
lesson-3d-medusa = É a coloração com vários dígitos de uma vez. Dê uma cor a um candidato. Dê a outra cor ao parceiro dele em qualquer célula com dois candidatos e em qualquer unidade com dois lugares para seu dígito, e continue a partir desses. Uma cor é toda verdadeira, e a outra é toda falsa. Então elimine qualquer candidato que as duas cores descartem. Se uma cor entra em conflito consigo mesma, ou deixa uma célula sem candidatos, elimine todos os candidatos dessa cor.
lesson-finned-jellyfish = Procure um Jellyfish que só seja estragado por alguns lugares a mais em um bloco. Esses lugares são a barbatana. Ou a barbatana contém o dígito, ou o Jellyfish funciona normalmente. Então elimine o dígito das células que o Jellyfish limparia e que também enxergam a barbatana inteira.
lesson-sue-de-coq = No cruzamento de uma linha com um bloco, procure duas células que, juntas, tenham quatro candidatos, digamos 1, 2, 3 e 4. Encontre outra célula na linha só com 1 e 2, e outra no bloco só com 3 e 4. Essas quatro células não podem repetir dígitos, então esgotam os quatro. Elimine 1 e 2 do resto da linha, e 3 e 4 do resto do bloco. Também funciona com uma coluna, e com mais células e dígitos.
lesson-als-xz = Um conjunto quase bloqueado (ALS) é um grupo de células de uma unidade com um candidato a mais que o número de células, como duas células com 1, 2 e 3. Se ele perde um dígito, tem de conter todos os outros. Encontre dois conjuntos assim, ambos com 1 e 2, em que todo 1 de um enxergue todo 1 do outro. Um dos conjuntos tem de ficar sem o 1 e, portanto, contém o 2. Elimine o 2 de toda célula que enxergue todos os 2 dos dois conjuntos.
lesson-aligned-pair-exclusion = Escolha duas células e liste todas as maneiras de preencher as duas. Risque qualquer maneira que repita um dígito em células que se enxergam. Risque também qualquer maneira que tome todos os candidatos de uma terceira célula que enxergue as duas. Se algum candidato não estiver em nenhuma das maneiras restantes, elimine-o.
lesson-aic = Suponha que um candidato seja falso. Se isso deixar só um candidato em sua célula, ou só um lugar para seu dígito em uma unidade, esse é verdadeiro. Um candidato verdadeiro, por sua vez, torna falso qualquer outro de sua célula, e o mesmo dígito em qualquer célula que ele enxergue. Continue alternando falso e verdadeiro, e pare em um verdadeiro. O primeiro candidato ou o último é verdadeiro, então elimine todo candidato que tanto um quanto o outro descartariam. Se o último também descarta o primeiro, a cadeia é um ciclo contínuo, e você pode fazer o mesmo com cada candidato verdadeiro e o falso que vem depois dele.
lesson-grouped-aic = É uma cadeia de inferência alternada em que vários candidatos podem agir como um só. Um grupo são os lugares de um dígito no cruzamento de duas unidades, como um bloco e uma linha. Ele é verdadeiro se qualquer um deles for, e então descarta o dígito de toda célula que enxergue todos eles. Assim, se sua cadeia deixar uma unidade com um só grupo para um dígito, continue a partir desse grupo. Como antes, elimine tudo o que as duas pontas da cadeia descartam.
lesson-franken-fish = Em um peixe comum, como o X-Wing, algumas linhas têm todos os lugares de um dígito em igual número de colunas, ou o contrário. Em um Franken Fish, um bloco pode substituir qualquer uma dessas linhas ou colunas. Escolha algumas unidades sem nenhum lugar do dígito em comum e cubra todos esses lugares com igual número de outras unidades. As primeiras esgotam o dígito de cada unidade de cobertura, então elimine-o do resto das unidades de cobertura.
lesson-finned-franken-fish = Procure um Franken Fish que seja estragado por alguns poucos lugares, que são suas barbatanas. Uma barbatana é um lugar que as unidades de cobertura não alcançam, ou que é comum a duas das primeiras unidades. Ou uma barbatana contém o dígito, ou o peixe funciona normalmente. Então elimine o dígito das células que o peixe limparia e que também enxergam todas as barbatanas.
lesson-als-xy-wing = É um XY-Wing com um conjunto quase bloqueado no lugar de cada célula. Suponha que o primeiro conjunto não contenha o 3 e, portanto, contenha todos os seus outros dígitos. Um deles tira um dígito do conjunto do meio, que passa a conter todos os seus outros, e um destes tira um dígito do último conjunto. Se isso põe o 3 no último conjunto, então o primeiro conjunto ou o último contém o 3. Elimine o 3 de toda célula que enxergue todos os 3 dos dois.
lesson-als-chain = Em uma cadeia, um conjunto quase bloqueado funciona como uma célula com dois candidatos. Quando a cadeia tira um dígito dele, ele tem de conter todos os outros, e você pode continuar a partir de qualquer um deles. Use quantos conjuntos precisar, com quaisquer outros elos entre eles. É verdadeiro o dígito que você descartou no início ou o último a que chegou. Elimine tudo o que ambos descartariam.
lesson-death-blossom = Escolha uma célula, que é o caule. Para cada um de seus candidatos, encontre uma pétala: um conjunto quase bloqueado que perderia esse dígito e, portanto, conteria todos os outros. Se toda pétala tem o 5 entre esses outros, então, seja qual for o caule, alguma pétala contém o 5. Elimine o 5 de toda célula que enxergue todos os 5 de todas as pétalas.
lesson-aligned-triple-exclusion = Escolha três células e liste todas as maneiras de preencher as três. Risque qualquer maneira que repita um dígito em células que se enxergam. Risque também qualquer maneira que tome todos os candidatos de outra célula que enxergue as três. Se algum candidato não estiver em nenhuma das maneiras restantes, elimine-o.
lesson-nishio = Suponha que um dígito fique em certa célula e acompanhe só esse dígito. Risque-o das células que o enxergam e coloque-o sempre que restar só um lugar em uma unidade. Se alguma unidade acabar sem lugar para ele, sua suposição era falsa. Elimine o dígito da célula por onde você começou.
lesson-pattern-overlay = Escolha um dígito com poucos lugares restantes e liste todas as maneiras de completá-lo, de modo que apareça uma vez em cada unidade. Cada uma dessas maneiras é um padrão, e a solução tem um deles. Elimine o dígito de qualquer célula que não esteja em nenhum padrão. Se uma célula está em todos os padrões, escreva o dígito nela.
lesson-forcing-chain = Escolha uma célula e teste seus candidatos um de cada vez, seguindo passo a passo o que cada um força. Um deles tem de ser verdadeiro. Então, se todos levam ao mesmo resultado, por exemplo, que certa outra célula não é 5, esse resultado é certo. Você também pode partir de todos os lugares de um dígito em uma unidade.
lesson-dynamic-forcing-chain = Suponha que um candidato seja verdadeiro e siga o que ele força, mas desta vez leve em conta tudo o que você riscar pelo caminho. Juntas, várias dessas perdas podem deixar uma célula com um só candidato, ou um dígito com um só lugar, e permitir que você avance. Se você chegar a algo impossível, sua suposição era falsa. Se todos os casos levarem ao mesmo resultado, esse resultado é certo.
lesson-nested-forcing-chain = Nos sudokus mais difíceis de todos, até uma cadeia forçada dinâmica empaca. Então, ainda sob a primeira suposição, você faz uma segunda e usa uma cadeia inteira para descartar mais um candidato. Isso permite que a primeira cadeia continue. Quase ninguém faz isso sem computador.
lesson-trial-and-error = Quando nada mais funcionar, escolha uma célula com poucos candidatos e guarde como está o tabuleiro. Teste um candidato e continue resolvendo a partir dele. Se chegar a um beco sem saída, volte e elimine esse candidato. No fim isso sempre funciona, mas é demorado, e um erro pelo caminho é difícil de achar.

candidates-in = { $digits-count ->
    [one] { $form ->
        [o] o { $digits }
        [de] do { $digits }
        [por] pelo { $digits }
       *[other] { $digits }
    }
   *[other] { $form ->
        [de] de { $digits }
        [por] por { $digits }
       *[other] { $digits }
    }
} em { $cells }
candidates-from = { $digits-count ->
    [one] o { $digits }
   *[other] { $digits }
} de { $cells }
group-cage-at = { $form ->
    [de] da gaiola de soma { $sum } em { $cell }
    [em] na gaiola de soma { $sum } em { $cell }
    [por] pela gaiola de soma { $sum } em { $cell }
   *[other] a gaiola de soma { $sum } em { $cell }
}
group-diagonal-from = { $form ->
    [de] da diagonal que parte de { $cell }
    [em] na diagonal que parte de { $cell }
    [por] pela diagonal que parte de { $cell }
   *[other] a diagonal que parte de { $cell }
}
clue-between = { $clue } entre { $first } e { $last }
clue-at = { $clue } em { $first }
clue-from = { $clue } de { $first } a { $last }
cell-is-within = { $cell } vale de { $least } a { $most }
cell-is-not = { $cell } não é { $digits }
cell-is = { $cell } é { $digits }
group-has = { $group } tem { $digits }

level-easy = fácil
level-medium = médio
level-hard = difícil
level-expert = especialista
level-extreme = extremo

technique-full-house = Última célula livre
technique-cage-single = Última célula da gaiola
technique-clue-single = Dígito definido por uma pista
technique-hidden-single = Único oculto
technique-naked-single = Candidato único
technique-rule-of-45 = Regra do 45
technique-cage-combination = Combinação da gaiola
technique-clue-limits = Limites de uma pista
technique-clue-candidates = Candidatos ao longo de uma pista
technique-cage-arrangement = Arranjo da gaiola
technique-cage-locked-digit = Dígito preso em uma gaiola
technique-wide-rule-of-45 = Regra do 45 em várias unidades
technique-pointing = Candidatos apontadores
technique-claiming = Redução linha-bloco
technique-cage-claiming = Dígito reservado a uma gaiola
technique-clue-arrangement = Maneiras de preencher uma pista
technique-clue-locked-digit = Dígito preso em uma pista
technique-naked-pair = Par nu
technique-common-peer = Vizinha em comum
technique-hidden-pair = Par oculto
technique-clue-conflict = Conflito por meio de uma pista
technique-law-of-leftovers = Lei das sobras
technique-innies = Células internas
technique-outies = Células externas
technique-naked-triple = Trio nu
technique-hidden-triple = Trio oculto
technique-x-wing = X-Wing
technique-cage-conflict = Combinações em conflito
technique-clue-rule-of-45 = Regra do 45 com pistas
technique-innie-outie-difference = Diferença entre internas e externas
technique-remote-pair = Par remoto
technique-skyscraper = Arranha-céu
technique-two-string-kite = Pipa de dois fios
technique-turbot-fish = Turbot Fish
technique-xy-wing = XY-Wing
technique-unique-rectangle = Retângulo único
technique-swordfish = Swordfish
technique-xyz-wing = XYZ-Wing
technique-bug = BUG (túmulo universal bivalor)
technique-w-wing = W-Wing
technique-empty-rectangle = Retângulo vazio
technique-naked-quad = Quarteto nu
technique-hidden-quad = Quarteto oculto
technique-hidden-rectangle = Retângulo oculto
technique-avoidable-rectangle = Retângulo evitável
technique-finned-x-wing = X-Wing com barbatana
technique-simple-coloring = Coloração simples
technique-jellyfish = Jellyfish
technique-unique-loop = Ciclo único
technique-finned-swordfish = Swordfish com barbatana
technique-wxyz-wing = WXYZ-Wing
technique-x-chain = Cadeia X
technique-xy-chain = Cadeia XY
technique-3d-medusa = Medusa 3D
technique-finned-jellyfish = Jellyfish com barbatana
technique-sue-de-coq = Sue de Coq
technique-als-xz = ALS-XZ
technique-aligned-pair-exclusion = Exclusão de par alinhado
technique-aic = Cadeia de inferência alternada
technique-grouped-aic = Cadeia com grupos
technique-franken-fish = Franken Fish
technique-finned-franken-fish = Franken Fish com barbatana
technique-als-xy-wing = ALS-XY-Wing
technique-als-chain = Cadeia de ALS
technique-death-blossom = Flor da morte
technique-aligned-triple-exclusion = Exclusão de trio alinhado
technique-nishio = Nishio
technique-pattern-overlay = Sobreposição de padrões
technique-forcing-chain = Cadeias forçadas
technique-dynamic-forcing-chain = Cadeias forçadas dinâmicas
technique-nested-forcing-chain = Cadeias forçadas aninhadas
technique-trial-and-error = Tentativa e erro

cell-given = Linha { $row }, coluna { $column }: { $digit }, dígito inicial.
cell-entry = Linha { $row }, coluna { $column }: { $digit }.
cell-revealed = Linha { $row }, coluna { $column }: { $digit }, revelado.
cell-empty = Linha { $row }, coluna { $column }: vazia.
cell-invalid = Linha { $row }, coluna { $column }: não é um dígito.
cell-hidden = Linha { $row }, coluna { $column }: oculta durante a pausa.
cell-wrong = Está errado.
cell-right = Está certo.
cell-unjudged = Ainda não se sabe se está certo.
cell-repeats = Está em conflito com { $cell } { $groups-em }.
cell-breaks-sum = Sua gaiola não tem como somar { $sum }.
cell-breaks-clue = Viola uma pista: { $rule }.
cell-breaks-clue-with = Junto com { $cell }, viola uma pista: { $rule }.
cell-center-marks = Anotações de centro: { $digits }.
cell-corner-marks = Anotações de canto: { $digits }.
cell-impossible-marks = Anotações impossíveis: { $digits }.
cell-colors = Cores: { $colors }.
cell-houses = { CAPITAL($houses-em) }.
cell-no-region = Ainda não está em nenhuma região.
cell-cage = Sua gaiola tem de somar { $sum }: { $cells }.
clue-board = { $rule }.
clue-board-value = { $rule } ({ $value }).
clue-cells = { $rule }: { $cells }.
clue-value = { $rule } ({ $value }): { $cells }.
clue-outside = { $rule } ({ $value }): de { $first } a { $last }.
clue-digits = { $rule } ({ $digits }): { $cells }.
clue-rows = { $rule }, com { $count } { $count ->
    [1] maneira
   *[other] maneiras
} de preencher: { $cells }.
clue-hidden = Oculta durante a pausa.
status-playing = Células preenchidas: { $filled } de { $cells }.
status-digit = O { $digit } está selecionado. Falta colocar: { $count }.
status-mistakes = Erros: { $mistakes }.
status-mistakes-left = Erros: { $mistakes } de { $limit }.
status-paused = A partida está pausada.
status-won = Resolvido em { $time }.
status-lost = Você perdeu a partida.
status-revealed = A solução está sendo mostrada.
status-editing = Preencha os dígitos iniciais e depois fixe-os para jogar.
status-regions = Regiões desenhadas: { $count } de { $size }.
untimed-revealed = O tempo desta partida não conta, porque a solução foi mostrada.
untimed-lost = O tempo desta partida não conta, porque ela já foi perdida uma vez.
untimed-hint = O tempo desta partida não conta, porque uma dica foi usada.
untimed-revealed-cell = O tempo desta partida não conta, porque uma célula foi revelada.
untimed-filled = O tempo desta partida não conta, porque houve dígitos preenchidos automaticamente.
untimed-checked = O tempo desta partida não conta, porque as jogadas foram conferidas em busca de erros.
untimed-restarted = O tempo desta partida não conta, porque o cronômetro foi reiniciado.
untimed-paused = O tempo desta partida não conta, porque o tabuleiro foi mostrado durante uma pausa.
untimed-head-start = O tempo desta partida não conta, porque o sudoku foi digitado ou já estava começado.
untimed-several-solutions = O tempo desta partida não conta, porque o sudoku tem mais de uma solução.
untimed-nearly-full = O tempo desta partida não conta, porque o sudoku não tem células vazias suficientes.
untimed-seen = O tempo desta partida não conta, porque o sudoku já tinha sido visto.
rules-boxes = Preencha cada célula vazia com um dígito de 1 a { $highest }, de modo que cada linha, cada coluna e cada bloco demarcado contenha cada dígito exatamente uma vez.
rules-jigsaw = Preencha cada célula vazia com um dígito de 1 a { $highest }, de modo que cada linha, cada coluna e cada região demarcada contenha cada dígito exatamente uma vez.
rules-letters = As letras representam os dígitos acima de 9: A é 10, e assim por diante.
rules-diagonal = Cada diagonal marcada também contém cada dígito exatamente uma vez.
rules-windoku = Cada janela sombreada também contém cada dígito exatamente uma vez.
rules-extra-houses = Cada grupo sombreado de { $size } células também contém cada dígito exatamente uma vez.
rules-disjoint = As células que ocupam a mesma posição em seus blocos também contêm cada dígito exatamente uma vez.
rules-killer = A soma dos dígitos de uma gaiola tracejada é o número em seu canto, e nenhum deles se repete. Cada linha, coluna ou bloco soma { $sum }.
rules-only-at = Isso só vale para as pistas desse tipo que começam em { $cells }.
rules-givens = Os dígitos que já estão no tabuleiro no começo são os dígitos iniciais. Eles não podem ser alterados.
rules-winning = Um dígito que viola uma regra fica em conflito. Você vence quando o tabuleiro está completo e sem conflitos.
rules-tip = Para começar, escolha um dígito e um bloco, e procure a única célula desse bloco em que o dígito não causa conflito.
rules-killer-tip = Para começar, procure uma gaiola com soma muito baixa ou muito alta: poucas combinações de dígitos dão essa soma.
hint-look = Observe { $groups }.
hint-look-for = { CAPITAL($groups-em) }, procure isto: { $techniques }.
hint-look-for-several = Comece { $groups-por }. O próximo dígito exige { $steps } { $steps ->
    [1] passo, que usa
   *[other] passos, que usam
}: { $techniques }.
hint-look-for-cell = Comece { $groups-por }. O caminho até { $cell } tem { $steps } { $steps ->
    [1] passo, que usa
   *[other] passos, que usam
}: { $techniques }.
hint-clue = Observe { $clues }.
hint-clue-for = { CAPITAL($clues-em) }, procure isto: { $techniques }.
hint-clue-for-several = Comece { $clues-por }. O próximo dígito exige { $steps } { $steps ->
    [1] passo, que usa
   *[other] passos, que usam
}: { $techniques }.
hint-clue-for-cell = Comece { $clues-por }. O caminho até { $cell } tem { $steps } { $steps ->
    [1] passo, que usa
   *[other] passos, que usam
}: { $techniques }.
mistake-in = Há um erro { $groups-em }.
mistake-in-entry = Um dos dígitos que você colocou { $groups-em } está errado.
mistake-in-notes = Falta o dígito certo nas anotações de uma célula { $groups-de }.
wrong-entry = { $cell } não é { $digit }. Apague esse dígito.
incompatible-entry = Nenhuma solução tem o { $digit } em { $cell } junto com suas jogadas anteriores. Apague esse dígito.
invalid-input = { $cell } contém algo que não é um dígito. Apague isso.
lost-note = Nada descarta o { $digit } em { $cell }. Coloque-o de volta nas anotações.
review-deduced = O { $digit } em { $cell } foi provado assim: { $techniques }.
review-guess = O { $digit } em { $cell } foi um chute: estava certo, mas nada o provava ainda.
review-mistake = O { $digit } em { $cell } foi um erro.
review-helped = O { $digit } em { $cell } saiu com ajuda.
review-choice = O { $digit } em { $cell } foi uma escolha livre: outro dígito também estaria certo.
review-unjudged = Levaria tempo demais para descobrir o que provava o { $digit } em { $cell }.
refused-given = { $cell } tem um dígito inicial e não pode ser alterada
refused-paused = a partida está pausada
refused-playing = os dígitos iniciais já estão fixados
refused-won = a partida já foi vencida
refused-lost = a partida foi perdida
refused-revealed = a solução já foi mostrada
refused-editing = os dígitos iniciais ainda estão sendo editados
refused-previewing = a solução está sendo mostrada; reinicie para voltar a editar os dígitos iniciais
refused-undo = não há nada para desfazer
refused-redo = não há nada para refazer
refused-no-checkpoint = não há ponto de retorno anterior
refused-no-mistake = não há nenhum erro no tabuleiro
refused-second-chance = só uma partida perdida por erros tem segunda chance
refused-no-hint = nenhuma dica está sendo mostrada para esta posição: peça uma primeiro
refused-unavailable-step = esse passo não é desta posição: liste os passos de novo
refused-not-over = só é possível analisar uma partida encerrada
refused-solved = o tabuleiro está resolvido: só falta validá-lo
refused-invalid-input = { $cell } contém um valor inválido: apague-o ou insira um dígito
refused-repeat = os dígitos iniciais estão em conflito: { $first } e { $second } contêm o { $digit } { $group-em }
refused-repeat-in-box = os dígitos iniciais estão em conflito: { $first } e { $second } contêm o { $digit } { $group-em }, supondo blocos de altura { $height } e largura { $width }
refused-sum = os dígitos iniciais estão em conflito: com os dígitos que tem, { $cage } em { $cell } não pode somar { $sum }
refused-clue = os dígitos iniciais estão em conflito: os dígitos em { $cell } violam a pista { $clue } ({ $rule })
refused-no-solution = os dígitos iniciais não admitem solução
refused-several-solutions = os dígitos iniciais admitem mais de uma solução
refused-size = o sudoku é { $found }x{ $found }, mas foi pedido um { $asked }x{ $asked }
refused-variant = foi pedido um sudoku da variante { $variant }, mas nem o sudoku nem o layout têm as regiões, gaiolas ou pistas dela
refused-clues = o sudoku tem pistas que este programa não declarou desenhar: ele deve definir SUDOKIT_OPTION_DRAWS_CLUES, ou draws_clues em suas opções
refused-empty-list = a lista não tem nenhum sudoku de nível { $level }
refused-grade-not-in-list = a lista não tem nenhum sudoku de grau { $grade }
refused-in-list = linha { $line }: { $detail }
refused-color = a cor { $color } está fora dos limites: as cores vão de 1 a { $highest }
refused-system-clock = esta partida usa o relógio do sistema: o programa só pode fornecer o tempo se declarar isso no início
data-foreign = os dados não são deste tipo, ou não são do sudokit
data-truncated = os dados estão corrompidos: terminam antes do esperado
data-checksum = os dados estão corrompidos: a soma de verificação não confere
data-inconsistent = os dados estão corrompidos: contêm valores impossíveis
data-newer = os dados estão na versão { $version } do formato e exigem um sudokit mais recente
data-newer-feature = os dados têm uma regra, configuração ou outra parte que exige um sudokit mais recente
data-clues = a partida tem pistas que este programa não declarou desenhar: ele deve carregá-la com SUDOKIT_OPTION_DRAWS_CLUES, ou draws_clues em suas opções

refused-out-of-budget = o limite de processamento se esgotou antes de haver uma resposta
refused-cancelled = a chamada foi cancelada

generate-own-rules = as do seu layout

generate-version = não existe a versão { $version } do gerador: esta biblioteca tem a versão 1
generate-givens = nenhum sudoku tem { $range } dígitos iniciais: uma solução única exige de { $fewest } a { $cells }
generate-symmetry = nenhum padrão de { $range } dígitos iniciais tem simetria do tipo “{ $symmetry }”
generate-minimal = não se conhece nenhum sudoku mínimo com mais de { $most } dígitos iniciais
generate-too-full = um sudoku com { $givens } dígitos iniciais está cheio demais para ter dificuldade { $rating }
generate-ratings = não é possível criar um sudoku com dificuldade de { $range }: para o gerador, a escala não tem nenhum valor aí
generate-level = nenhum sudoku de nível { $level } tem dificuldade de { $range }
generate-technique = um sudoku cuja técnica mais difícil é { $technique } nunca tem dificuldade de { $range }: não peça nível nem dificuldade
generate-grade = nenhum sudoku de grau { $grade } tem dificuldade de { $range }: peça o grau sem nível, dificuldade nem técnica
generate-cages-below-grade = estas gaiolas são de grau { $found } sem dígitos iniciais, então nenhum sudoku com elas chega a { $wanted }
generate-too-large-for-grade = sudokus killer de grau { $grade } demoram demais para ser verificados em tabuleiros maiores que { $size }x{ $size }: peça no máximo o grau { $hardest }
generate-not-practised = não há sudokus de treino para { $technique }
generate-cages-too-easy = estas gaiolas têm dificuldade { $rating } sem dígitos iniciais, então nenhum sudoku com elas chega a { $lowest }
generate-not-on-layout = a técnica { $technique } não se aplica a este layout: peça a variante a que ela pertence
generate-too-large-for-minimal = sudokus mínimos demoram demais para ser verificados em tabuleiros maiores que { $size }x{ $size }
generate-too-large-for-extreme-killer = sudokus killer extremos demoram demais para ser verificados em tabuleiros maiores que { $size }x{ $size }
generate-no-extra-houses = o gerador não inventa unidades extras: forneça um layout que as tenha
generate-no-clues = indique as pistas a gerar, como thermometer, ou forneça um layout que tenha algumas
generate-too-large-for-extreme-clues = sudokus extremos com estas regras exigiriam tentativa e erro em tabuleiros maiores que { $size }x{ $size }
generate-unsuited = a variante { $variant } { $why }
generate-disjoint-jigsaw = os grupos disjuntos dependem das posições em blocos retangulares, que um sudoku irregular não tem
generate-clash = nenhuma grade { $size }x{ $size } satisfaz estas regras ao mesmo tempo: { $names }
generate-always-easy = um 4x4 comum é sempre fácil: peça esse nível ou o grau 1, ou acrescente uma variante
generate-no-solution = nenhuma grade satisfaz todas as regras deste layout
generate-no-grid-found = uma longa busca não encontrou nenhuma grade que satisfaça todas as regras deste layout
generate-no-puzzle-found = este layout não tem sudokus assim, ou tem tão poucos que nenhum foi encontrado em { $tries } { $tries ->
    [1] tentativa
   *[other] tentativas
}: peça outro nível ou grau, ou abra mão de outra exigência
range = { $lowest } a { $highest }

symmetry-none = nenhuma
symmetry-half-turn = meia-volta
symmetry-quarter-turn = quarto de volta
symmetry-mirror = espelho
symmetry-diagonal = diagonal

form-share-code = código de compartilhamento
bad-two-codes = há dois: ponha cada um em uma linha
bad-damaged-code = está corrompido ou incompleto: copie-o de novo por inteiro
bad-newer-code = foi criado por uma versão mais recente: atualize para lê-lo

read-line = linha { $line }: { $fault }
read-no-puzzle = o texto não contém nenhum sudoku em formato conhecido
read-unknown-format = { $text } está em um formato desconhecido: nenhum sudoku foi encontrado ali
read-unknown-list = { $text } inicia { $what }, em um formato desconhecido: escreva o sudoku como grade ou em JSON
read-unknown-xml = <{ $root }> é um formato desconhecido: não contém um jogo do Open Sudoku ou do KSudoku, nem uma imagem nossa
read-only-solution = isto contém uma solução, mas nenhum sudoku em formato conhecido
read-only-regions = isto é um mapa de regiões irregulares sem o sudoku: escreva os dois como dígitos|regiões
read-second-puzzle = aqui começa um segundo sudoku, mas só um era esperado
read-cut-short = o texto anuncia { $announced } { $announced ->
    [1] sudoku
   *[other] sudokus
}, mas só traz { $found }
read-not-text = não é possível ler como texto, pois o conteúdo é { $what }
read-lfs-pointer = isto é um ponteiro do Git LFS, e não o arquivo em si: execute `git lfs pull`
read-too-large = este tabuleiro é { $size }x{ $size }, mas o maior aceito é 25x25
read-overlapping = são grades sobrepostas, como em um samurai, e não há suporte para elas
read-rounded-number = uma planilha transformou o sudoku no número { $number }: importe a coluna como texto
read-short-number = há { $found } células, mas um sudoku tem 81: uma planilha pode ter removido os zeros à esquerda
read-spreadsheet-error = { $symbol } em { $cell } é um erro de planilha, e não uma célula
read-too-long = { $part } ultrapassa o limite de { $limit } bytes
read-too-deep = este documento tem mais de { $limit } níveis de aninhamento
read-stray = { $text } não é um sudoku: comece os comentários com #
read-symbol = { $symbol } em { $cell } não é uma célula: escreva um dígito de 1 a { $size }, ou . para uma célula vazia
read-cell-count = há { $found } { $found ->
    [1] célula
   *[other] células
}, mas um sudoku tem { $expected }
read-row-length = há { $found } { $found ->
    [1] célula
   *[other] células
}, mas uma linha tem { $size }
read-row-count = a grade que começa aqui tem { $rows }, mas precisa de { $size }
read-malformed = { $what } com erro: { $reason }
read-unsupported-rule = não há suporte para “{ $rule }” e, sem uma de suas regras, este seria outro sudoku
read-mistaken-boxes = os dígitos iniciais estão em conflito nos blocos { $height }x{ $width } presumidos, de altura { $height } e largura { $width }, mas têm solução única em blocos de altura { $width } e largura { $height }: desenhe as divisas ou escreva o sudoku em JSON com "regions"
read-lacks-variant = o sudoku não diz onde se aplicam as regras da variante { $variant }: escreva-o em JSON
read-unsupported-format = não há suporte para { $what }
read-needs-server = o link não contém o sudoku, e lê-lo exigiria um servidor: cole o próprio sudoku
read-left-out = esta compilação não inclui o código que lê { $what }: ative o recurso `formats`
read-not-basic = não é possível ler { $what }: { $why }
read-perhaps-not-basic = { $fault }. Se isso não for um erro: { $why }
read-one-row = 1 linha
read-rows = { $count } linhas
read-only-basic = a compilação só para jogos lê apenas linhas, grades, códigos de compartilhamento e o JSON do sudokit, e os outros formatos exigem a compilação completa

read-companion-board = um tabuleiro que pertence a outro
unread-in-this-build = { $what } (que esta compilação não consegue ler)

unread-blanks = a mistura de { $first } e { $other } nas células vazias
other-format-candidates = uma linha de 729 candidatos

outcome-no-solution = não tem solução
outcome-several-solutions = tem mais de uma solução
outcome-other-solution = tem uma solução diferente da que o acompanha
outcome-full = é uma grade completa, então pode ser apenas a solução
outcome-interrupted = não foi resolvido, pois { $why }
read-doubt = é possível interpretar { $what } como { $meaning }, e o sudoku, tal como foi lido, { $outcome }: { $advice }

unread-regions = o mapa de regiões

starts-unordered-cells = células fora da ordem de leitura
unread-marks = as marcas em algumas células

unread-flag = o indicador { $flag }

other-format-ipuz = um quebra-cabeça ipuz que não é um sudoku
other-rule-operator = uma gaiola com { $operator }
other-rule-cage-without-sum = uma gaiola sem soma
bad-zone = uma zona ou uma gaiola não cabe no tabuleiro

form-killer-code = código de killer

form-ksudoku = jogo salvo do KSudoku
bad-element = o elemento { $element } não tem { $key }
bad-group-count = tem grupos demais
other-format-three-dimensions = um tabuleiro em três dimensões
bad-history = o histórico vem antes do sudoku
bad-move-off-board = uma jogada está fora do tabuleiro

other-format-gnome-save = um jogo salvo do GNOME Sudoku
form-ipuz = ipuz

other-format-open-sudoku = esta versão das células do Open Sudoku
form-open-sudoku = jogo do Open Sudoku
bad-open-sudoku-cell = uma célula não está no formato value|notes|editable

bad-direction = { $name } não é uma direção
bad-copy = uma cópia tem mais ou menos células que o original
other-rule-negative = restrição negativa de { $rule }

unread-parity = a paridade de algumas células
unread-given-marks = as anotações iniciais
unread-drawing = o desenho de { $key }

unread-fog = a névoa
unread-colors = a cor de algumas células
unread-cage = o desenho de uma gaiola
other-rule-no-region = uma célula sem região
other-format-not-square = um tabuleiro que não é quadrado
other-format-repeats = um tabuleiro cujas linhas e colunas podem repetir dígitos
form-link = link
bad-cell = { $name } não é uma célula do tabuleiro
bad-missing = falta { $key }
bad-part = em { $name }, { $reason }

unread-unfinished-clue = uma pista inacabada do tipo { $rule }
bad-clue-count = há mais de { $most } pistas
bad-bulb = uma linha não começa em seu bulbo
bad-outside-clue = a pista em { $place } não aponta para nenhuma célula

other-rule-global-entropy = entropia global
other-rule-look-and-say-cages = gaiolas look-and-say
other-rule-sequence-lines = linhas de sequência
other-rule-lockout-lines = linhas lockout
other-rule-double-arrows = setas duplas
other-rule-numbered-rooms = salas numeradas
other-rule-row-indexers = indexadores de linha
other-rule-column-indexers = indexadores de coluna
other-rule-custom-constraint = uma restrição personalizada
unread-line = o desenho de uma linha
unread-symbol = o desenho de um símbolo
unread-drawn-clue = uma pista apenas desenhada
other-rule-type = a restrição do tipo { $number }
other-rule-negative-dots = uma restrição negativa que vale também nos pontos da outra cor
other-rule-slow-thermometers = termômetros lentos
unread-branching-line = uma linha ramificada do tipo { $rule }
other-rule-one-region-sum = uma só soma para todas as passagens de uma linha por uma região
bad-place = { $place } fica fora do tabuleiro
other-rule-partly-negative = restrição negativa de { $rule } só para alguns valores
other-rule-own-groups = linhas com seus próprios grupos de dígitos

other-format-digits = um tabuleiro cujos dígitos não vão de 1 até seu tamanho
other-rule-second-regions = um segundo conjunto de regiões

unread-drawing-under = o desenho em { $key }
unread-pencil-marks = as anotações
other-format-region-size = um tabuleiro cujas regiões não são do tamanho de suas linhas

bad-state = faltam alguns dígitos iniciais em { $section }
form-sdk = arquivo .sdk

other-format-solo-seed = uma semente aleatória do Solo (ao contrário do ID do jogo)
form-solo-id = ID do Solo
bad-no-givens = faltam os dígitos iniciais
bad-no-regions = faltam as regiões
bad-no-cages = faltam as gaiolas
bad-no-sums = faltam as somas
bad-sums = cada gaiola precisa de exatamente uma soma
bad-extra-parts = tem mais partes do que seus parâmetros pedem
bad-symbol = { $symbol } não pode aparecer em uma grade
bad-walls = as paredes não se encaixam no tabuleiro

form-solo-save = jogo salvo do Solo
other-format-not-solo = um arquivo salvo de um jogo de Simon Tatham que não seja o Solo
bad-state-position = STATEPOS não é um número
bad-move = uma jogada não cabe no tabuleiro

form-links = links

other-format-penpa = um link do Penpa
other-format-site = um link para este site
other-format-old-sudokuwiki = o link antigo do SudokuWiki com candidatos

unread-value = outro valor ({ $fault })

other-format-gnome-share = um texto de compartilhamento do GNOME Sudoku
starts-map = um mapa das regiões de um sudoku irregular ou das gaiolas de um killer

bad-row = nenhum campo de { $row } é um sudoku
form-row = linha de tabela

unread-grid-below = a grade de marcas abaixo

form-line = linha
bad-groups = seus grupos de células têm tamanhos diferentes

unread-candidates = os candidatos

starts-number-lines = uma lista de números, como a lista de gaiolas de um killer ou um dígito inicial por linha

starts-cage-map = um mapa das gaiolas de um killer

bad-cut-short = o conteúdo está incompleto
bad-no-data = um jogo não tem dados

form-hodoku = linha do HoDoKu
bad-deleted-candidate = { $item } não é um candidato eliminado: escreva o dígito, a linha e a coluna, como em 436
bad-last-candidate = { $item } elimina o último candidato de sua célula

starts-numbers = uma lista de números, como a lista de gaiolas de um killer ou as posições dos dígitos iniciais

form-json = JSON
bad-type = esperava-se { $what }, mas há { $found }
json-array = um array
json-object = um objeto
bad-key-twice = a chave { $key } aparece duas vezes
json-number = um número inteiro

bad-no-kind = uma regra não tem "kind"
bad-no-cells = uma gaiola não tem "cells"
bad-no-sum = uma gaiola não tem "sum": use null se ela não deve ter soma
bad-position = "position" não é uma linha do HoDoKu
bad-position-givens = "position" tem outros dígitos iniciais
bad-color = não existe a cor { $color }: as cores vão de 1 a 32

this-puzzle = este sudoku

meaning-overlap = grades sobrepostas
meaning-regions = as regiões de um sudoku irregular, que não foram lidas
meaning-cages = a lista de gaiolas de um killer, que não foi lida
meaning-extra-houses = unidades extras, que não foram lidas
meaning-map = unidades que não são as de um sudoku irregular
meaning-clues = pistas
meaning-rule = uma regra que não foi lida
advice-variant = acrescente a variante com --variant { $name }, ou nas opções do jogo
advice-json = escreva o sudoku em JSON com { $keys }
advice-overlap = não há suporte para essas grades
advice-unsupported = não há suporte para essa regra
advice-regions = escreva o sudoku como dígitos|regiões, ou em JSON com "regions"
advice-cages = escreva o sudoku em JSON com "cages", cada uma com "sum" e "cells" a partir de 0
advice-candidates = só dígitos iniciais são aceitos como pistas
advice-unknown = acrescente uma regra para o tabuleiro todo com --variant, e qualquer outra em JSON

bad-borders = as divisas não demarcam blocos iguais, e um sudoku irregular exige JSON
form-grid = grade

unread-map-above = o mapa acima

this-document = este documento
form-utf-16 = UTF-16
file-zip = um arquivo zip, ou uma planilha que precisa ser salva como CSV
file-gzip = um arquivo gzip
file-pdf = um PDF
file-picture = uma imagem
file-binary = binário, ou UTF-16 sem a marca de ordem de bytes

this-line = esta linha
form-xml = XML
starts-cage-list = a lista de gaiolas de um killer
other-format-latin-square = um quadrado latino (sem blocos)
bad-damaged = o conteúdo está corrompido ou incompleto
bad-number = uma célula não é um número
bad-no-puzzle = não contém nenhum sudoku
bad-no-game-id = não contém nenhum ID de jogo
form-link-of = link do { $site }
bad-lacks = não tem { $part }

write-cannot-hold = o formato { $format } não comporta { $rule }: use json ou svg
write-cannot-hold-clue = o formato { $format } não comporta a regra { $rule } deste sudoku: use json ou code
write-code-too-long = o código do sudoku ficaria longo demais para ser lido de volta: use json
write-cannot-hold-progress = o formato { $format } não comporta { $progress }: grave só os dígitos iniciais, ou use code
write-bad-address = { $address } não é o endereço de uma página: precisa ter um esquema, como https:, e nenhum espaço
write-left-out = o formato { $format } ficou de fora desta compilação: use a completa, com o recurso `formats`
lost-cages = gaiolas
lost-diagonals = diagonais
lost-extra-houses = unidades extras
lost-regions = regiões irregulares
lost-size = um tamanho diferente de 9x9
lost-boxes = blocos com esta forma
lost-entries = jogadas
lost-colors = cores
lost-notes = anotações
