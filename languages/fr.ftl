### sudokit in French.
### Model-translated from en.ftl, and not reviewed by a native speaker.

# Groups and clues come with their article ("le bloc 1"), and the form `de` contracts it ("du bloc 1").
# The noun- messages and candidates-in are bare, and have the forms `le` and `de`. Nouns also have `aucun`.
# The spaces before a colon or a semicolon, and inside guillemets, are no-break spaces (U+00A0).

language-code = fr

list-comma = { ", " }
list-and = { " et " }
list-or = { " ou " }
list-then = { ", puis " }
list-wide-and = { ", et " }
list-clauses = { " ; " }
list-sentences = { " " }

cell-name = L{ $row }C{ $column }
noun-region =
    { $form ->
        [de] de la région
        [le] la région
        [aucun] aucune région
       *[other] région
    }
group-region =
    { $form ->
        [de] de la région { $number }
       *[other] la région { $number }
    }
group-regions =
    { $form ->
        [de] des régions { $numbers }
       *[other] les régions { $numbers }
    }
noun-box =
    { $form ->
        [de] du bloc
        [le] le bloc
        [aucun] aucun bloc
       *[other] bloc
    }
group-box =
    { $form ->
        [de] du bloc { $number }
       *[other] le bloc { $number }
    }
group-boxes =
    { $form ->
        [de] des blocs { $numbers }
       *[other] les blocs { $numbers }
    }
noun-column =
    { $form ->
        [de] de la colonne
        [le] la colonne
        [aucun] aucune colonne
       *[other] colonne
    }
group-column =
    { $form ->
        [de] de la colonne { $number }
       *[other] la colonne { $number }
    }
group-columns =
    { $form ->
        [de] des colonnes { $numbers }
       *[other] les colonnes { $numbers }
    }
noun-row =
    { $form ->
        [de] de la ligne
        [le] la ligne
        [aucun] aucune ligne
       *[other] ligne
    }
group-row =
    { $form ->
        [de] de la ligne { $number }
       *[other] la ligne { $number }
    }
group-rows =
    { $form ->
        [de] des lignes { $numbers }
       *[other] les lignes { $numbers }
    }
noun-diagonal =
    { $form ->
        [de] de la diagonale
        [le] la diagonale
        [aucun] aucune diagonale
       *[other] diagonale
    }
group-diagonal =
    { $form ->
        [de] de la diagonale { $number }
       *[other] la diagonale { $number }
    }
group-diagonals =
    { $form ->
        [de] des diagonales { $numbers }
       *[other] les diagonales { $numbers }
    }
noun-window =
    { $form ->
        [de] de la fenêtre
        [le] la fenêtre
        [aucun] aucune fenêtre
       *[other] fenêtre
    }
group-window =
    { $form ->
        [de] de la fenêtre { $number }
       *[other] la fenêtre { $number }
    }
group-windows =
    { $form ->
        [de] des fenêtres { $numbers }
       *[other] les fenêtres { $numbers }
    }
noun-extra-house =
    { $form ->
        [de] de la zone supplémentaire
        [le] la zone supplémentaire
        [aucun] aucune zone supplémentaire
       *[other] zone supplémentaire
    }
group-extra-house =
    { $form ->
        [de] de la zone supplémentaire { $number }
       *[other] la zone supplémentaire { $number }
    }
group-extra-houses =
    { $form ->
        [de] des zones supplémentaires { $numbers }
       *[other] les zones supplémentaires { $numbers }
    }
noun-cage =
    { $form ->
        [de] de la cage
        [le] la cage
        [aucun] aucune cage
       *[other] cage
    }
group-cage =
    { $form ->
        [de] de la cage { $number }
       *[other] la cage { $number }
    }
group-cages =
    { $form ->
        [de] des cages { $numbers }
       *[other] les cages { $numbers }
    }
variant-diagonal = Diagonal
variant-windoku = Windoku
variant-jigsaw = Irrégulier
variant-killer = Killer
variant-extra-house = Zones supplémentaires
variant-clues = Contraintes
variant-disjoint = Groupes disjoints

fault-off-board = contient la case { $cell }, qui est hors de la grille : les cases sont numérotées de 0 à { $last }
fault-cell-count = a { $found } { $found ->
        [one] case
       *[other] cases
    }, mais il lui faut { $needed }
fault-twice = cite { $cell } deux fois
fault-gap = est interrompue : { $first } et { $second } ne se touchent pas
fault-apart = est entre { $first } et { $second }, qui ne sont pas côte à côte
fault-place = doit occuper { $place }
fault-no-value = demande une valeur
fault-needless = n’accepte pas de { $what }
fault-value = a pour valeur { $value }, mais sa valeur doit aller de { $least } à { $most }
fault-digit = contient le chiffre { $digit }, mais les chiffres de la grille vont de 1 à { $size }
fault-impossible = ne peut pas être respectée avec des chiffres de 1 à { $size }

needless-cells = cases
needs-two-or-more = au moins 2 cases
needs-one-or-more = au moins 1 case
needs-two = 2 cases
needs-four = 4 cases
place-corner = les quatre cases autour d’un coin
place-row-or-column = une ligne ou une colonne entière, dans l’ordre
place-diagonal = une diagonale d’un bord à l’autre, dans l’ordre

needless-value = valeur
needless-digits = chiffres

limit-clues = contraintes
limit-clue-cells = cases dans ses contraintes
limit-clue-digits = chiffres dans ses contraintes
limit-extra-houses = zones supplémentaires

layout-size = la taille { $size } est hors limites : les tailles vont de 4 à 25
layout-box-height = des blocs de hauteur { $height } ne peuvent pas paver une grille { $size }x{ $size }
layout-no-boxes = une grille { $size }x{ $size } n’a pas de blocs rectangulaires : il lui faut des régions irrégulières
layout-no-windows = une grille { $size }x{ $size } n’a pas de blocs rectangulaires, donc pas de fenêtres
layout-map-length = le plan des régions a { $found } { $found ->
        [one] case
       *[other] cases
    }, mais la grille en a { $expected }
layout-no-region = { $cell } n’est dans aucune région
layout-off-board = { $group } contient la case { $cell }, qui est hors de la grille : les cases sont numérotées de 0 à { $last }
layout-twice = { $group } cite { $cell } deux fois
layout-house-size = { $group } a { $found } { $found ->
        [one] case
       *[other] cases
    }, mais il lui en faut { $size }
layout-overlap = { $group } chevauche { $other } en { $cell }
layout-cage-size = la cage { $number } a { $found } { $found ->
        [one] case
       *[other] cases
    }, mais doit en avoir de 1 à { $size }
layout-sum = la cage { $number } en { $start } ne peut pas avoir pour somme { $sum } : ses cases totalisent de { $least } à { $most }
layout-too-many = une disposition a au plus { $most } { $what }
layout-unknown-rule = la contrainte { $number } est du type { $kind }, une règle que sudokit ne connaît pas
layout-clue = la contrainte { $number } ({ $kind }) { $fault }
layout-fixed = chaque { $part } fait déjà partie d’une disposition
layout-value = seule une cage a une somme : { $part-aucun } n’en a
layout-unfinished = la grille irrégulière n’a que { $found } de ses { $size } régions : { $cell } n’est dans aucune
layout-none-chosen = aucune case { $part-de } à supprimer n’a été indiquée
layout-not-in = { $cell } n’est dans { $part-aucun }
layout-not-in-one = { $part-aucun } ne contient à la fois { $cell } et toutes les autres cases
layout-no-clue = la grille n’a pas cette contrainte de type { $kind }
layout-other-value = { $part-le } en { $cell } n’a pas pour somme { $value }

rule-name-arrow = Flèche
rule-noun-arrow =
    { $form ->
        [de] de la flèche
       *[other] la flèche
    }
rule-arrow = La somme des chiffres le long d’une flèche est égale au nombre dans son cercle. Les chiffres d’un cercle allongé se lisent comme un seul nombre.
rule-idea-arrow = La somme des chiffres le long { $clue-de } est égale au nombre dans son cercle.
lesson-rule-arrow = Demandez-vous quelle est la plus petite somme possible d’une flèche. Trois cases d’un même bloc sont différentes : elles font donc au moins 1+2+3, et le cercle vaut 6 ou plus. Le cercle ne peut pas non plus être très grand, si bien qu’une longue flèche ne porte que de petits chiffres.
fault-arrow-no-shaft = n’a aucune case en dehors de son cercle
fault-arrow-pill = a un cercle allongé qui n’est pas droit

rule-name-between = Ligne entre-deux
rule-noun-between =
    { $form ->
        [de] de la ligne entre-deux
       *[other] la ligne entre-deux
    }
rule-between = Chaque chiffre d’une ligne entre-deux est plus grand que le chiffre de l’un de ses cercles, et plus petit que celui de l’autre.
rule-idea-between = Chaque chiffre { $clue-de } est strictement compris entre ceux de ses deux cercles.
lesson-rule-between = Le plus petit chiffre et le plus grand ne sont jamais sur une ligne entre-deux, seulement dans ses cercles. Si plusieurs cases de la ligne se voient, l’écart entre les cercles grandit. Trouvez lequel des cercles est le plus petit, et la ligne ressemble alors beaucoup à un thermomètre.

rule-name-cage = Cage sans somme
rule-noun-cage =
    { $form ->
        [de] de la cage sans somme
       *[other] la cage sans somme
    }
rule-cage = Aucun chiffre ne se répète dans une cage en pointillés, même si elle n’a pas de somme.
rule-idea-cage = Aucun chiffre ne se répète dans une cage.
lesson-rule-cage = Les cases d’une cage sans somme se voient, comme celles d’une zone, mais la cage ne contient pas forcément tous les chiffres. Cherchez une de ses cases qui dépasse d’un bloc : son chiffre se trouve forcément dans le reste de ce bloc.

rule-name-anti-knight = Anti-cavalier
rule-noun-anti-knight =
    { $form ->
        [de] de la règle anti-cavalier
       *[other] la règle anti-cavalier
    }
rule-anti-knight = Deux cases séparées par un saut de cavalier ne contiennent jamais le même chiffre.
rule-idea-anti-knight = Deux cases séparées par un saut de cavalier contiennent des chiffres différents.
lesson-rule-anti-knight = Un chiffre est aussi exclu des cases à un saut de cavalier, huit au plus : vérifiez-les chaque fois que vous cherchez ses places. Quand un bloc a deux ou trois places pour un chiffre, cherchez une case qui les voit toutes, en ligne droite ou par un saut.
rule-name-anti-king = Anti-roi
rule-noun-anti-king =
    { $form ->
        [de] de la règle anti-roi
       *[other] la règle anti-roi
    }
rule-anti-king = Deux cases qui se touchent par un coin ne contiennent jamais le même chiffre.
rule-idea-anti-king = Deux cases qui se touchent par un coin contiennent des chiffres différents.
lesson-rule-anti-king = La règle anti-roi ne compte qu’aux frontières des blocs. Quand un chiffre doit aller dans l’une de quelques cases le long d’une frontière, les cases de l’autre côté qui les touchent toutes ne peuvent pas le contenir.

rule-name-clone = Clone
rule-noun-clone =
    { $form ->
        [de] du clone
       *[other] le clone
    }
rule-clone = Deux figures de même teinte contiennent les mêmes chiffres aux mêmes places.
rule-idea-clone = Les deux figures { $clue-de } contiennent les mêmes chiffres aux mêmes places.
lesson-rule-clone = Traitez une case d’un clone et sa jumelle comme une seule case située à deux endroits. Elle perd tout ce qu’elle voit depuis l’un ou l’autre, et un chiffre qui ne peut pas aller dans une figure ne peut pas aller dans l’autre.
needs-two-halves = deux moitiés de même longueur

rule-name-entropic = Ligne entropique
rule-noun-entropic =
    { $form ->
        [de] de la ligne entropique
       *[other] la ligne entropique
    }
rule-entropic = Sur une ligne entropique, de couleur pêche, trois cases qui se suivent contiennent toujours un chiffre du tiers inférieur, un du tiers du milieu et un du tiers supérieur.
rule-idea-entropic = Sur { $clue }, trois cases qui se suivent contiennent toujours un petit chiffre, un moyen et un grand, qui reviennent donc dans le même ordre.
lesson-rule-entropic = En 9x9, les petits chiffres vont de 1 à 3, les moyens de 4 à 6 et les grands de 7 à 9. Sur une ligne entropique, la même famille revient toutes les trois cases. Répartissez donc d’abord les cases en trois groupes, et cherchez seulement ensuite le chiffre de chacune.
fault-entropic-size = demande une grille dont les chiffres se partagent en trois tiers égaux

rule-name-greater-than = Inégalité
rule-noun-greater-than =
    { $form ->
        [de] du signe
       *[other] le signe
    }
rule-greater-than = Un signe entre deux cases pointe vers le plus petit de leurs chiffres.
rule-idea-greater-than = { CAPITAL($clue) } pointe vers le plus petit chiffre.
lesson-rule-greater-than = Suivez les signes de case en case, comme un thermomètre. Le plus petit chiffre d’une zone n’est jamais du côté ouvert d’un signe, et le plus grand jamais du côté de la pointe : cherchez donc d’abord les places de ces deux-là.

rule-name-difference = Point blanc
rule-noun-difference =
    { $form ->
        [de] du point blanc
       *[other] le point blanc
    }
rule-difference = Les chiffres de part et d’autre d’un point blanc diffèrent de { $value }.
rule-idea-difference = Les chiffres de part et d’autre { $clue-de } diffèrent de { $value }.
lesson-rule-difference = Un chiffre à côté d’un point blanc laisse au plus deux choix à son voisin. Avec l’écart habituel de 1, un côté est impair et l’autre pair. Des points qui s’enchaînent dans une même zone forment une suite, croissante ou décroissante d’un bout à l’autre.
rule-name-ratio = Point noir
rule-noun-ratio =
    { $form ->
        [de] du point noir
       *[other] le point noir
    }
rule-ratio = De part et d’autre d’un point noir, l’un des chiffres vaut { $value } fois l’autre.
rule-idea-ratio = De part et d’autre { $clue-de }, l’un des chiffres vaut { $value } fois l’autre.
lesson-rule-ratio = En 9x9, un point noir ne permet que 1 et 2, 2 et 4, 3 et 6, ou 4 et 8. Le 5, le 7 et le 9 n’en touchent donc jamais. Deux points de suite dans une même zone donnent 1, 2, 4 ou 2, 4, 8.
rule-name-non-consecutive = Non consécutif
rule-noun-non-consecutive =
    { $form ->
        [de] de la règle des non-consécutifs
       *[other] la règle des non-consécutifs
    }
rule-non-consecutive = Deux cases qui ont un côté commun ne contiennent jamais des chiffres consécutifs.
rule-idea-non-consecutive = Deux cases qui ont un côté commun ne contiennent jamais des chiffres consécutifs.
lesson-rule-non-consecutive = Un chiffre exclut le précédent et le suivant des quatre cases voisines. Les candidats agissent aussi : une case qui vaut 4 ou 5 exclut ces deux chiffres de ses voisines. Et si un bloc a son 5 dans l’une de deux cases voisines, aucune des deux ne vaut 4 ni 6.
rule-name-negative-difference = Tous les points blancs sont indiqués
rule-noun-negative-difference =
    { $form ->
        [de] de la règle « tous les points blancs sont indiqués »
       *[other] la règle « tous les points blancs sont indiqués »
    }
rule-negative-difference = Quand deux cases ont un côté commun sans point, leurs chiffres ne diffèrent pas de { $value }.
rule-idea-negative-difference = Deux cases voisines sans point entre elles ne diffèrent pas de { $value }.
lesson-rule-negative-difference = Quand tous les points blancs sont indiqués, un côté sans point vous renseigne aussi. Chaque fois que vous placez un chiffre, éliminez de chaque voisine sans point les chiffres qu’un point blanc permettrait.
rule-name-negative-ratio = Tous les points noirs sont indiqués
rule-noun-negative-ratio =
    { $form ->
        [de] de la règle « tous les points noirs sont indiqués »
       *[other] la règle « tous les points noirs sont indiqués »
    }
rule-negative-ratio = Quand deux cases ont un côté commun sans point, aucun des deux chiffres ne vaut { $value } fois l’autre.
rule-idea-negative-ratio = De deux cases voisines sans point entre elles, aucune ne vaut { $value } fois l’autre.
lesson-rule-negative-ratio = Quand tous les points noirs sont indiqués, un côté sans point vous renseigne aussi. Chaque fois que vous placez un chiffre, éliminez sa moitié et son double de chaque voisine sans point.
variant-kropki = Kropki

rule-name-little-killer = Little killer
rule-noun-little-killer =
    { $form ->
        [de] du little killer
       *[other] le little killer
    }
rule-little-killer = Un nombre accompagné d’une flèche oblique est la somme de la diagonale que cette flèche désigne. Les chiffres peuvent s’y répéter.
rule-idea-little-killer = Les chiffres le long { $clue-de } totalisent { $value }.
lesson-rule-little-killer = Commencez par les diagonales courtes, et par les sommes très grandes ou très petites. Les chiffres peuvent se répéter le long d’un little killer, mais pas dans un même bloc. Calculez donc, bloc par bloc, le minimum et le maximum que ses cases peuvent donner.

rule-name-maximum = Maximum
rule-noun-maximum =
    { $form ->
        [de] de la règle des cases maximum
       *[other] la règle des cases maximum
    }
rule-maximum = Une case grisée dont les signes pointent vers l’extérieur est plus grande que chacune des cases qu’ils désignent.
rule-idea-maximum = Une case maximum est plus grande que chacune des cases que ses signes désignent.
lesson-rule-maximum = Aucune voisine d’un maximum ne contient le plus grand chiffre. Le maximum doit dépasser toutes ces voisines : si plusieurs d’entre elles se voient, il ne peut pas être petit.
rule-name-minimum = Minimum
rule-noun-minimum =
    { $form ->
        [de] de la règle des cases minimum
       *[other] la règle des cases minimum
    }
rule-minimum = Une case grisée dont les signes pointent vers l’intérieur est plus petite que chacune des cases d’où ils viennent.
rule-idea-minimum = Une case minimum est plus petite que chacune des cases d’où viennent ses signes.
lesson-rule-minimum = Aucune voisine d’un minimum ne contient le plus petit chiffre. Le minimum doit être inférieur à toutes ces voisines : si plusieurs d’entre elles se voient, il ne peut pas être grand.
variant-min-max = Min-max

rule-name-modular = Ligne modulaire
rule-noun-modular =
    { $form ->
        [de] de la ligne modulaire
       *[other] la ligne modulaire
    }
rule-modular = Sur une ligne modulaire, bleu-vert ou rouge, les chiffres de { $value } cases qui se suivent ont toujours des restes différents dans la division par { $value }.
rule-idea-modular = Sur { $clue }, { $value } cases qui se suivent ont toujours des restes différents dans la division par { $value }, et ces restes reviennent donc dans le même ordre.
lesson-rule-modular = En 9x9, une ligne modulaire répartit les chiffres en 147, 258 et 369, et la même famille revient toutes les trois cases. Un seul chiffre vous donne la famille d’un tiers de la ligne. Sur une ligne de parité, il y a deux familles : les impairs et les pairs.

rule-name-odd = Impair
rule-noun-odd =
    { $form ->
        [de] de la règle des cases impaires
       *[other] la règle des cases impaires
    }
rule-odd = Une case marquée d’un rond gris contient un chiffre impair.
rule-idea-odd = Une case marquée d’un rond gris est impaire.
lesson-rule-odd = Comptez les ronds gris d’une zone. Dès qu’elle en a autant qu’il reste de chiffres impairs, toutes ses autres cases vides sont paires.
rule-name-even = Pair
rule-noun-even =
    { $form ->
        [de] de la règle des cases paires
       *[other] la règle des cases paires
    }
rule-even = Une case marquée d’un carré gris contient un chiffre pair.
rule-idea-even = Une case marquée d’un carré gris est paire.
lesson-rule-even = Comptez les carrés gris d’une zone. En 9x9, il n’y a que quatre chiffres pairs : si une zone a quatre carrés, toutes ses autres cases sont impaires.
variant-odd-even = Pair-impair

rule-name-palindrome = Palindrome
rule-noun-palindrome =
    { $form ->
        [de] du palindrome
       *[other] le palindrome
    }
rule-palindrome = Les chiffres d’une ligne grise sans bulbe se lisent de la même façon dans les deux sens.
rule-idea-palindrome = Les chiffres { $clue-de } se lisent de la même façon dans les deux sens.
lesson-rule-palindrome = Associez la première case d’un palindrome à la dernière, la deuxième à l’avant-dernière, et ainsi de suite. Deux cases associées contiennent le même chiffre : chacune perd donc tout ce que voit l’autre.

rule-name-quadruple = Quadruple
rule-noun-quadruple =
    { $form ->
        [de] du quadruple
       *[other] le quadruple
    }
rule-quadruple = Les chiffres d’un cercle placé sur un coin figurent tous dans les quatre cases qui l’entourent.
rule-idea-quadruple = Les quatre cases autour { $clue-de } contiennent tous les chiffres qu’il indique.
lesson-rule-quadruple = Chaque chiffre d’un quadruple a quatre places au plus. Si l’une des deux lignes ou colonnes le contient déjà, il va dans l’autre, et disparaît donc du reste de celle-ci. Quand quatre chiffres sont indiqués, les cases ne contiennent rien d’autre.
fault-quadruple-digits = doit indiquer de 1 à 4 chiffres
fault-quadruple-repeats = indique trois fois le même chiffre, alors que ses cases tiennent sur deux lignes

rule-name-region-sum = Ligne à sommes égales
rule-noun-region-sum =
    { $form ->
        [de] de la ligne à sommes égales
       *[other] la ligne à sommes égales
    }
rule-region-sum = Les frontières des blocs découpent une ligne bleue à sommes égales en tronçons, qui ont tous la même somme.
rule-idea-region-sum = Les blocs découpent { $clue } en tronçons qui ont tous la même somme.
lesson-rule-region-sum = Comparez le plus long tronçon d’une ligne à sommes égales avec le plus court. Trois cases d’un bloc font au moins 6 : un tronçon d’une seule case vaut alors 6 ou plus, et les trois chiffres sont petits. Une fois la somme connue, chaque tronçon est une petite cage.

rule-name-renban = Renban
rule-noun-renban =
    { $form ->
        [de] du renban
       *[other] le renban
    }
rule-renban = Une ligne renban, de couleur rose, contient des chiffres consécutifs, dans n’importe quel ordre et sans répétition.
rule-idea-renban = Les chiffres { $clue-de } forment une suite sans trou, dans un ordre quelconque.
lesson-rule-renban = Dressez la liste des suites qu’un renban peut contenir, et cherchez les chiffres communs à toutes. En 9x9, cinq cases contiennent toujours un 5 : une case qui voit toute la ligne ne vaut donc pas 5. Un chiffre placé sur la ligne oblige les autres à rester proches de lui.

rule-name-sandwich = Sandwich
rule-noun-sandwich =
    { $form ->
        [de] du sandwich
       *[other] le sandwich
    }
rule-sandwich = Un simple nombre hors de la grille est la somme des chiffres situés entre le 1 et le { $size } de sa ligne ou de sa colonne.
rule-idea-sandwich = Les chiffres situés entre les deux tranches { $clue-de }, le 1 et le { $size }, totalisent { $value }.
lesson-rule-sandwich = Trouvez les tranches de pain d’un sandwich avant sa garniture. La somme vous dit combien de cases peuvent les séparer : 0 les met côte à côte, et une grande somme les repousse vers les bords. Marquez les cases qui ne peuvent pas être une tranche.

rule-name-skyscraper = Gratte-ciel
rule-noun-skyscraper =
    { $form ->
        [de] de la rangée de gratte-ciel
       *[other] la rangée de gratte-ciel
    }
rule-skyscraper = Un nombre dans un carré hors de la grille compte les chiffres visibles depuis ce côté, sachant qu’un chiffre cache tous les plus petits situés derrière lui.
rule-idea-skyscraper = Dans { $clue }, exactement { $value } { $value ->
        [one] chiffre est plus grand que tous ceux qui le précèdent
       *[other] chiffres sont plus grands que tous ceux qui les précèdent
    }.
lesson-rule-skyscraper = Aux gratte-ciel, un 1 place le plus grand chiffre en premier. Un nombre plus élevé fait reculer les grands chiffres, comme un thermomètre : pour en voir quatre, le plus grand ne peut pas être dans les trois premières cases.

rule-name-table = Règle spéciale
rule-noun-table =
    { $form ->
        [de] de la règle spéciale
       *[other] la règle spéciale
    }
rule-table = Les cases marquées de petits carrés reliés suivent une règle spéciale, qui n’y permet que certaines associations de chiffres.
rule-idea-table = Une règle spéciale ne permet que certaines associations de chiffres dans ces cases.
lesson-rule-table = Une règle spéciale énumère les façons de remplir ses cases. Rayez chacune de celles qui mettent dans une case un chiffre qu’elle a perdu. Un candidat qui ne figure dans aucune des façons restantes peut être éliminé.
fault-table-rows = demande au moins une rangée de chiffres, avec un chiffre par case

rule-name-thermometer = Thermomètre
rule-noun-thermometer =
    { $form ->
        [de] du thermomètre
       *[other] le thermomètre
    }
rule-thermometer = Les chiffres augmentent le long d’un thermomètre gris, du bulbe à l’extrémité.
rule-idea-thermometer = Les chiffres augmentent le long { $clue-de }, ce qui donne à chaque case un minimum et un maximum.
lesson-rule-thermometer = Chaque case d’un thermomètre doit laisser de la place à celles qui la précèdent et qui la suivent. Avec cinq cases en 9x9, le bulbe vaut de 1 à 5, la case suivante de 2 à 6, et ainsi de suite. Un chiffre placé resserre les intervalles des deux côtés : commencez donc par le thermomètre le plus long.

rule-name-whisper = Ligne de murmures
rule-noun-whisper =
    { $form ->
        [de] de la ligne de murmures
       *[other] la ligne de murmures
    }
rule-whisper = Sur une ligne de murmures, verte ou orange, deux chiffres voisins diffèrent d’au moins { $value }.
rule-idea-whisper = Sur { $clue }, deux chiffres voisins diffèrent d’au moins { $value } : un petit chiffre demande donc de grands voisins, et un grand chiffre de petits.
lesson-rule-whisper = En 9x9 avec un écart de 5, aucune case de la ligne ne vaut 5, et les petits chiffres alternent avec les grands. Un seul chiffre vous dit donc quelles cases sont grandes. Un 4 ne peut avoir pour voisin qu’un 9, et un 6 qu’un 1 : aucun des deux ne peut donc aller entre deux cases qui se voient.

rule-name-x-sum = Somme X
rule-noun-x-sum =
    { $form ->
        [de] de la somme X
       *[other] la somme X
    }
rule-x-sum = Un nombre dans un cercle hors de la grille est la somme des X premiers chiffres depuis ce côté, X étant le premier d’entre eux.
rule-idea-x-sum = Le premier chiffre { $clue-de } indique combien de ses cases totalisent { $value }.
lesson-rule-x-sum = Demandez-vous ce que peut valoir le premier chiffre d’une somme X. Il compte dans la somme, et les suivants sont tous différents : la plupart des choix donnent donc trop ou trop peu. Une fois ce chiffre connu, ces cases forment une cage.

rule-name-xv = X ou V
rule-noun-xv =
    { $form ->
        [de] du X ou V
       *[other] le X ou V
    }
rule-xv = Les chiffres de part et d’autre d’un X totalisent 10, et ceux de part et d’autre d’un V totalisent 5.
rule-idea-xv = Les chiffres de part et d’autre { $clue-de } totalisent { $value }.
lesson-rule-xv = Un V relie 1 et 4, ou 2 et 3. Un X relie un chiffre inférieur à 5 et un chiffre supérieur, jamais un 5. Comptez donc les petits chiffres d’une zone : deux V les prennent tous les quatre.
rule-name-negative-xv = Tous les X et V sont indiqués
rule-noun-negative-xv =
    { $form ->
        [de] de la règle « tous les X et V sont indiqués »
       *[other] la règle « tous les X et V sont indiqués »
    }
rule-negative-xv = Quand deux cases ont un côté commun sans X ni V, leurs chiffres ne totalisent ni 10 ni 5.
rule-idea-negative-xv = Deux cases voisines sans X ni V entre elles ne totalisent ni 10 ni 5.
lesson-rule-negative-xv = Quand tous les X et V sont indiqués, un côté sans X ni V vous renseigne aussi. Un 3, par exemple, exclut le 2 et le 7 de chacune de ces voisines.
fault-xv-value = doit avoir pour valeur 10, pour un X, ou 5, pour un V

rule-name-zipper = Ligne zipper
rule-noun-zipper =
    { $form ->
        [de] de la ligne zipper
       *[other] la ligne zipper
    }
rule-zipper = Sur une ligne zipper, de couleur lavande, deux chiffres à égale distance du milieu ont toujours la même somme. S’il y a un chiffre juste au milieu, il est égal à cette somme.
rule-idea-zipper = Deux chiffres à égale distance du milieu { $clue-de } ont toujours la même somme, qui est le chiffre central s’il y en a un.
lesson-rule-zipper = Le chiffre central d’une ligne zipper est plus grand que tous les autres : le plus grand chiffre ne peut donc aller que là. De nombreuses paires qui se voient demandent une grande somme, car chacune doit l’obtenir d’une façon différente.

full-house = { $cell } est la dernière case vide { $house-de } : elle reçoit donc le chiffre manquant, le { $digit }.
hidden-single = Dans { $house }, le { $digit } n’a plus qu’une place : { $cell } vaut donc { $digit }.{ $if_crossed_out }{ $if_barred }{ $if_blockers }
    .if_crossed_out = { " " }Ce chiffre a déjà été éliminé de { $crossed_out }.
    .if_barred = { " " }Il est exclu de { $barred } par { $clues }.
    .if_blockers = { " " }Toutes les autres cases vides y sont bloquées par { $blockers-le }.
hidden-single-by-sum = Dans { $cages }, le { $digit } ne conviendrait pas à la somme. Il ne lui reste qu’une place dans { $house } : { $cell } vaut donc { $digit }.{ $if_crossed_out }{ $if_barred }{ $if_blockers }
    .if_crossed_out = { " " }Ce chiffre a déjà été éliminé de { $crossed_out }.
    .if_barred = { " " }Il est exclu de { $barred } par { $clues }.
    .if_blockers = { " " }Toutes les autres cases vides y sont bloquées par { $blockers-le }.
naked-single = Tous les chiffres sauf le { $digit } sont exclus de { $cell }, qui vaut donc { $digit }.{ $if_crossed_out }{ $if_barred }{ $if_blockers }
    .if_crossed_out = { " " }Cette case a déjà perdu { $crossed_out-count ->
            [one] le
           *[other] les candidats
        } { $crossed_out }.
    .if_barred = { " " }Elle ne peut pas valoir { $barred }, à cause { $clues-de }.
    .if_blockers = { " " }Les autres chiffres sont pris : { $blockers }.
naked-single-by-sum = La somme { $cage-de } exclut { $digits-count ->
        [one] le
       *[other] les chiffres
    } { $digits }. Il ne reste que le { $digit } pour { $cell }, qui vaut donc { $digit }.{ $if_crossed_out }{ $if_barred }{ $if_blockers }
    .if_crossed_out = { " " }Cette case a déjà perdu { $crossed_out-count ->
            [one] le
           *[other] les candidats
        } { $crossed_out }.
    .if_barred = { " " }Elle ne peut pas valoir { $barred }, à cause { $clues-de }.
    .if_blockers = { " " }Les autres chiffres sont pris : { $blockers }.
trial-and-error = À partir d’ici, tout raisonnement serait trop long à suivre : on procède donc par essais et erreurs. Tout autre chiffre en { $cell } mène à une impasse, donc cette case vaut { $digit }.
common-peer = Dans { $house }, le { $digit } ne peut aller qu’en { $cells }. Une case qui voit toutes ces places ne peut pas valoir { $digit } : éliminez { $eliminations }.
intersection = Dans { $base }, toutes les places du { $digit } se trouvent dans { $cover }. Le reste { $cover-de } ne peut donc pas contenir de { $digit } : éliminez { $eliminations }.
naked-subset = Les cases { $cells } ne peuvent contenir que { $digits } : elles prennent donc ces chiffres. Aucune autre case { $house-de } ne peut les contenir : éliminez { $eliminations }.
hidden-subset = Dans { $house }, les chiffres { $digits } ne peuvent aller qu’en { $cells } : ils remplissent donc ces cases. Aucun autre chiffre ne peut y aller : éliminez { $eliminations }.
fish = Dans { $bases }, toutes les places du { $digit } se trouvent dans { $covers }. Chacune des premières zones doit avoir son propre { $digit } : ensemble, elles prennent donc chaque { $digit } { $covers-de }. Aucune autre case ne peut y valoir { $digit } : éliminez { $eliminations }.
finned-fish = Dans { $bases }, toutes les places du { $digit } se trouvent dans { $covers }, à l’exception d’une nageoire dans { $box } : { $fins }. Soit la nageoire contient le { $digit }, soit { $bases } prennent chaque { $digit } { $covers-de }. Dans les deux cas, aucune autre case de ces dernières qui voit toute la nageoire ne peut valoir { $digit } : éliminez { $eliminations }.
franken-fish = Dans { $bases }, toutes les places du { $digit } se trouvent dans { $covers }. Chacune des premières zones doit avoir son propre { $digit } : ensemble, elles prennent donc chaque { $digit } { $covers-de }. Aucune autre case ne peut y valoir { $digit }.{ $if_overlaps } Éliminez donc { $eliminations }.
    .if_overlaps = { " " }Il en va de même pour { $overlaps }, où un seul { $digit } compterait pour deux de ces zones, et n’en laisserait pas assez.
finned-franken-fish = Soit le { $digit } va en { $fins }, la nageoire, soit il n’y va pas. S’il n’y va pas, { $bases } demandent un { $digit } distinct par zone, et n’ont de places que dans { $covers }. Les premières zones prennent donc le { $digit } de chacune des secondes.{ $if_overlaps } Dans les deux cas, aucune autre case des secondes zones qui voit toute la nageoire ne peut valoir { $digit } : éliminez { $eliminations }.
    .if_overlaps = { " " }Ce chiffre ne peut alors pas aller en { $overlaps }, où il compterait pour deux d’entre elles, et n’en laisserait pas assez.
overlay-removes = Dressez la liste des façons de finir de placer le chiffre { $digit }, pour qu’il figure une fois dans chaque ligne, chaque colonne et chaque autre zone.{ $if_taken } Certaines places ne figurent dans aucune de ces façons : éliminez { $eliminations }.
    .if_taken = { " " }Tenez compte { $taken-de }, dont le même test a prouvé la présence.
overlay-places = Dressez la liste des façons de finir de placer le chiffre { $digit }, pour qu’il figure une fois dans chaque ligne, chaque colonne et chaque autre zone.{ $if_taken } Une place figure dans toutes ces façons : placez { $placements-le }.
    .if_taken = { " " }Tenez compte { $taken-de }, dont le même test a prouvé la présence.
skyscraper = Dans { $houses }, le { $digit } n’a que deux places par zone. Deux de ces quatre cases, { $near }, partagent { $bridge } et ne peuvent donc pas valoir { $digit } toutes les deux. Au moins l’une des deux autres, { $far }, vaut donc { $digit }. Une case qui voit ces deux-là ne peut pas valoir { $digit } : éliminez { $eliminations }.
two-string-kite = Dans { $houses }, le { $digit } n’a que deux places par zone. Deux de ces quatre cases, { $near }, partagent { $bridge } et ne peuvent donc pas valoir { $digit } toutes les deux. Au moins l’une des deux autres, { $far }, vaut donc { $digit }. Une case qui voit ces deux-là ne peut pas valoir { $digit } : éliminez { $eliminations }.
turbot-fish = Dans { $houses }, le { $digit } n’a que deux places par zone. Deux de ces quatre cases, { $near }, partagent { $bridge } et ne peuvent donc pas valoir { $digit } toutes les deux. Au moins l’une des deux autres, { $far }, vaut donc { $digit }. Une case qui voit ces deux-là ne peut pas valoir { $digit } : éliminez { $eliminations }.
empty-rectangle = Le { $digit } { $line-de } est en { $far } ou en { $near }. S’il est en { $near }, le reste { $bridge-de } ne peut pas contenir de { $digit }, et { $box } a donc son { $digit } dans { $arm }. Ainsi, soit { $far } vaut { $digit }, soit { $box } prend le { $digit } { $arm-de }. Dans les deux cas, éliminez { $eliminations }.
xy-wing = { $pivot } vaut forcément { $first_digit } ou { $second_digit }. Si c’est { $first_digit }, il ne reste que le { $digit } pour { $first_tip }. Si c’est { $second_digit }, il ne reste que le { $digit } pour { $second_tip }. Une case qui voit à la fois { $first_tip } et { $second_tip } ne peut donc pas valoir { $digit } : éliminez { $eliminations }.
xyz-wing = { $pivot } vaut forcément { $first_digit }, { $second_digit } ou { $digit }. Si c’est { $first_digit }, il ne reste que le { $digit } pour { $first_tip }. Si c’est { $second_digit }, il ne reste que le { $digit } pour { $second_tip }. L’une de ces trois cases vaut donc { $digit }, et une case qui les voit toutes ne peut pas le contenir : éliminez { $eliminations }.
wxyz-wing = Les quatre cases { $cells } ne peuvent contenir que { $digits }. Aucun des chiffres { $others } ne peut y figurer deux fois, car ses places s’y voient toutes : ces chiffres remplissent donc trois cases au plus. Ainsi, l’une des cases { $places } vaut { $digit }, et une case qui les voit toutes ne peut pas valoir { $digit } : éliminez { $eliminations }.
w-wing = { $tips } ne peuvent chacune contenir que { $digits }. Si elles valaient { $link } toutes les deux, elles bloqueraient toutes les places du { $link } dans { $house }. L’une d’elles vaut donc { $digit }, et une case qui voit les deux ne peut pas valoir { $digit } : éliminez { $eliminations }.
color-wrap = Quand une zone a deux places pour le { $digit }, une et une seule est la bonne : donnez-leur des couleurs opposées. Le { $digit } occupe alors soit tout le groupe { $first }, soit tout le groupe { $second }. Mais { $clash } ont la même couleur et se voient, donc cette couleur est fausse : éliminez { $eliminations }.
color-trap = Quand une zone a deux places pour le { $digit }, une et une seule est la bonne : donnez-leur des couleurs opposées. Le { $digit } occupe alors soit tout le groupe { $first }, soit tout le groupe { $second }. Une case qui voit les deux couleurs ne peut pas valoir { $digit } : éliminez { $eliminations }.
remote-pair = Suivez les cases qui ne peuvent contenir que { $digits }. Deux d’entre elles qui se voient sont forcément différentes : l’un des chiffres va donc en { $first }, et l’autre en { $second }. Une case qui voit une case de chaque groupe voit les deux chiffres : éliminez { $eliminations }.
medusa-colors = Quand une case a deux candidats, ou qu’une zone a deux places pour un chiffre, une et une seule des deux possibilités est la bonne. Donnez-leur des couleurs opposées, et continuez à partir de chacune. Une couleur est alors entièrement vraie, et l’autre entièrement fausse. La première couleur comprend { $first-le }. La seconde comprend { $second-le }.
medusa-victim = { $cell } ne peut pas valoir { $digit } : il y aurait conflit avec { $first-le }, de la première couleur, et avec { $second-le }, de la seconde.
medusa-trap = Quelle que soit la bonne couleur, éliminez donc { $eliminations }.
medusa-clash = La seconde couleur comprend { $clash-le }, deux candidats qui ne peuvent pas être vrais ensemble. Elle est donc entièrement fausse : éliminez { $eliminations }.
medusa-empty-cell = La seconde couleur éliminerait tous les candidats de { $cell }. Elle est donc entièrement fausse : éliminez { $eliminations }.
unique-loop-one-cell = Si { $cells } ne contenaient que { $digits }, vous pourriez échanger ces deux chiffres, et la grille aurait deux solutions. Seule { $roof } a au moins un autre candidat, et doit donc en prendre un : éliminez { $eliminations }.
bug-one-cell = Si vous rayiez { $extras-le }, chaque case vide aurait deux candidats, et chaque chiffre manquant aurait deux places dans chaque zone. Une telle grille n’a jamais une solution unique. { $roof } doit donc contenir un chiffre que vous auriez rayé : éliminez { $eliminations }.
unique-loop-one-digit = Si { $cells } ne contenaient que { $digits }, vous pourriez échanger ces deux chiffres, et la grille aurait deux solutions. Leur seul autre candidat est le { $extra_digits } : l’une des cases { $roof } doit donc le prendre. Une case qui les voit toutes ne peut pas valoir { $extra_digits } : éliminez { $eliminations }.
bug-one-digit = Si vous rayiez { $extras-le }, chaque case vide aurait deux candidats, et chaque chiffre manquant aurait deux places dans chaque zone. Une telle grille n’a jamais une solution unique. L’une des cases { $roof } vaut donc { $extra_digits }, et une case qui les voit toutes ne peut pas valoir { $extra_digits } : éliminez { $eliminations }.
unique-loop-subset = Si { $cells } ne contenaient que { $digits }, vous pourriez échanger ces deux chiffres, et la grille aurait deux solutions. L’une des cases { $roof } contient donc un chiffre supplémentaire ({ $extra_digits }). Avec { $subset_cells }, cette case prend les chiffres { $subset_digits } dans { $house } : éliminez { $eliminations }.
bug-subset = Si vous rayiez { $extras-le }, chaque case vide aurait deux candidats, et chaque chiffre manquant aurait deux places dans chaque zone. Une telle grille n’a jamais une solution unique. L’une des cases { $roof } contient donc un chiffre supplémentaire ({ $extra_digits }). Avec { $subset_cells }, cette case prend les chiffres { $subset_digits } dans { $house } : éliminez { $eliminations }.
unique-loop-locked-digit = Si { $cells } ne contenaient que { $digits }, vous pourriez échanger ces deux chiffres, et la grille aurait deux solutions. L’une des cases { $roof } vaut forcément { $digit }, car { $house } { $house-count ->
        [one] n’a
       *[other] n’ont
    } pas d’autre place pour ce chiffre. Pour éviter cela, l’autre doit donc contenir un chiffre supplémentaire : éliminez { $eliminations }.
bug-locked-digit = Si vous rayiez { $extras-le }, chaque case vide aurait deux candidats, et chaque chiffre manquant aurait deux places dans chaque zone. Une telle grille n’a jamais une solution unique. L’une des cases { $roof } vaut forcément { $digit }, car { $house } { $house-count ->
        [one] n’a
       *[other] n’ont
    } pas d’autre place pour ce chiffre. Pour éviter cela, l’autre doit donc contenir un chiffre supplémentaire : éliminez { $eliminations }.
unique-rectangle-diagonal = Dans { $houses }, le { $digit } ne peut aller que dans le rectangle { $cells }. Si l’une des cases { $roof } valait { $digit }, l’autre aussi, et les quatre coins ne contiendraient que { $digits }. Vous pourriez alors échanger ces chiffres, et la grille aurait deux solutions : éliminez { $eliminations }.
hidden-rectangle = Regardez le rectangle { $cells }. Son coin { $opposite } ne peut contenir que { $digits }. Dans { $houses }, le { $digit } ne peut aller que dans le rectangle. Si le coin opposé, { $corner }, valait { $other_digit }, les deux coins voisins vaudraient donc { $digit }, et { $opposite } vaudrait { $other_digit }. Vous pourriez alors échanger les deux chiffres, et la grille aurait deux solutions : éliminez { $eliminations }.
avoidable-rectangle-one-cell = Vous avez placé { $digits } en { $cells }, trois coins d’un rectangle. Aucun n’est un chiffre de départ. Si le quatrième coin, { $cell }, valait { $digit }, vous pourriez échanger les deux chiffres aux quatre coins, et la grille aurait deux solutions : éliminez { $eliminations }.
avoidable-rectangle-one-digit = Vous avez placé { $digits } en { $cells }, deux coins d’un rectangle. Aucun n’est un chiffre de départ. Si les autres coins, { $roof }, contenaient ces deux mêmes chiffres, vous pourriez les échanger aux quatre coins, et la grille aurait deux solutions. L’une des cases { $roof } vaut donc { $extra_digits }, et une case qui voit les deux ne peut pas valoir { $extra_digits } : éliminez { $eliminations }.
suppose-true = Supposez que le { $digit } soit en { $cells }.
suppose-false = Supposez que le { $digit } ne soit pas en { $cells }.
first-case-of-cell = { $cell } vaut forcément { $digits } : essayez chaque cas. Supposez d’abord que ce soit { $digit }.
first-case-of-house = Le { $digit } { $house-de } va forcément en { $cells } : essayez chaque cas. Supposez d’abord qu’il soit en { $cell }.
suppose-true-instead = Recommencez maintenant, en supposant que le { $digit } soit en { $cells }.
suppose-false-instead = Recommencez maintenant, en supposant que le { $digit } ne soit pas en { $cells }.
link-in-cell = { $if_earlier }{ $if_through }{ $if_lost }Il ne reste que le { $digit } pour { $cell }.
    .if_earlier = Vous avez déjà éliminé { $earlier-le }.{ " " }
    .if_through = Utilisez { $through }.{ " " }
    .if_lost = Alors { $cell } ne peut pas valoir { $lost }, à cause { $causes-de }.{ " " }
link-in-house = { $if_earlier }{ $if_through }{ $if_lost }Il ne reste que { $cells } pour le { $digit } { $house-de }.
    .if_earlier = Vous avez déjà éliminé { $earlier-le }.{ " " }
    .if_through = Utilisez { $through }.{ " " }
    .if_lost = Alors le { $digit } ne peut pas aller en { $lost }, à cause { $causes-de }.{ " " }
link-in-set = { $if_through }{ $if_lost }Il ne reste que { $digits } pour remplir { $cells } : le { $digit } va donc en { $places }.
    .if_through = Utilisez { $through }.{ " " }
    .if_lost = Il ne peut alors plus y avoir de { $lost } en { $cells }, à cause { $causes-de }.{ " " }
link-from-set = { $if_through }{ $if_lost }Il ne reste que { $digits } pour remplir { $cells }. { $cells-count ->
        [one] Cette case prend ce chiffre
       *[other] Ces cases prennent ces chiffres
    }, ce qui ne laisse que le { $digit } pour { $cell }.
    .if_through = Utilisez { $through }.{ " " }
    .if_lost = Il ne peut alors plus y avoir de { $lost } en { $cells }, à cause { $causes-de }.{ " " }
link-to-set = { $if_through }{ $if_lost }Donc { $cell } vaut { $digits }, et prive { $cells } de ce chiffre. Il { $cells-count ->
        [one] lui faut alors tous ses
       *[other] leur faut alors tous leurs
    } autres chiffres : le { $digit } va donc en { $places }.
    .if_through = Utilisez { $through }.{ " " }
    .if_lost = Alors { $cell } ne peut pas valoir { $lost }, à cause { $causes-de }.{ " " }
link-by-pattern = À ce stade, vous avez éliminé { $lost-le }. Cela fait apparaître un motif plus simple{ $if_houses }{ $if_pattern }, qui montre que { $cell } ne peut pas valoir { $digit }.
    .if_houses = { " " }dans { $houses }
    .if_pattern = { " " }({ $pattern })
link-by-sum = { $if_through }{ $if_lost }{ $if_cage }{ $if_houses }{ $if_placed }. Il ne reste que { $digits } pour { $cell }.
    .if_through = Utilisez { $through }.{ " " }
    .if_lost = Éliminez alors { $lost-le }, à cause { $causes-de }.{ " " }
    .if_cage = La somme { $cage-de } impose { $equation }
    .if_houses = La règle du 45 appliquée dans { $houses } donne { $equation }
    .if_placed = , et vous avez { $placed-le }
weak-link-by-sum = { $if_through }{ $if_lost }{ $if_cage }{ $if_houses }{ $if_placed }. Avec les candidats qui restent, { $cell } ne peut pas valoir { $digits }.
    .if_through = Utilisez { $through }.{ " " }
    .if_lost = Éliminez alors { $lost-le }, à cause { $causes-de }.{ " " }
    .if_cage = La somme { $cage-de } impose { $equation }
    .if_houses = La règle du 45 appliquée dans { $houses } donne { $equation }
    .if_placed = , et vous avez { $placed-le }
weak-link = { $if_through }Alors le { $digit } ne peut pas aller en { $cells }, à cause { $causes-de }.
    .if_through = Utilisez { $through }.{ " " }
loop-closes = C’est justement ce que vous aviez supposé : la chaîne est donc une boucle continue. Soit tout se passe ainsi, soit c’est l’inverse à chaque maillon.
loop-either-end = Le premier cas vous donne { $first-le }, et le cas inverse { $second-le }. Tous deux éliminent { $eliminations }.
loop-keeps-digit = Chaque cas prive { $cells } de l’un des chiffres { $digits }. Il { $cells-count ->
        [one] lui faut donc tous ses
       *[other] leur faut donc tous leurs
    } autres chiffres, et le { $digit } va en { $places }. Les deux cas éliminent { $eliminations }.
alternating-chain = { $if_chain }Donc, soit vous avez bel et bien { $first-le }, soit vous avez { $last-le }.{ $if_digit } Dans les deux cas, éliminez { $eliminations }.
    .if_chain = Suivez la chaîne { $chain }.{ " " }
    .if_digit = { " " }Une case qui voit ces deux extrémités ne peut pas valoir { $digit }.
alternating-loop = { $if_chain }Cela contredit votre hypothèse, donc la solution a bien { $first-le } : éliminez { $eliminations }.
    .if_chain = Suivez la chaîne { $chain }.{ " " }
continuous-loop = { $if_chain }La boucle continue permet donc d’éliminer { $eliminations }.
    .if_chain = Suivez la chaîne { $chain }.{ " " }
death-blossom = { $if_own_digit }Quelle que soit la valeur de { $cell }, l’une des cases { $cells } vaut donc { $digit }. Une case qui les voit toutes ne peut pas valoir { $digit } : éliminez { $eliminations }.
    .if_own_digit = Dans le dernier cas, { $cell } vaut elle-même { $own_digit }.{ " " }
sue-de-coq = Là où { $line } croise { $box }, { $core } ne peuvent contenir que { $core_digits }. Ajoutez { $line_wing } dans { $line }, avec seulement { $line_wing_digits }. Ajoutez { $box_wing } dans { $box }, avec seulement { $box_wing_digits }. Cela suffit tout juste à remplir toutes ces cases, qui prennent donc { $line_digits } dans { $line }, et { $box_digits } dans { $box } : éliminez { $eliminations }.
als-xz = Un premier ensemble de cases, { $first }, ne peut contenir que { $first_digits }. Un second, { $second }, ne peut contenir que { $second_digits }. Chacun n’a qu’un chiffre de trop : s’il en perd un, il lui faut tous les autres. Ils ne peuvent pas contenir le { $links } tous les deux, car chaque { $links } de l’un voit chaque { $links } de l’autre. L’un des ensembles perd donc le { $links }{ $if_places }{ $if_held } : éliminez { $eliminations }.
    .if_places = , et l’une des cases { $places } vaut { $digit }. Une case qui les voit toutes ne peut pas valoir { $digit }
    .if_held = , et vous aurez { $held-le }. Une case qui voit toutes ces places d’un chiffre ne peut pas le contenir
als-xz-doubly-linked = Un premier ensemble de cases, { $first }, ne peut contenir que { $first_digits }. Un second, { $second }, ne peut contenir que { $second_digits }. Chacun n’a qu’un chiffre de trop : s’il en perd un, il lui faut tous les autres. Aucun des chiffres { $links } ne peut aller dans les deux ensembles, car ses places dans l’un voient ses places dans l’autre. Chaque ensemble reçoit donc l’un de ces deux chiffres, et perd l’autre.{ $if_held }{ $if_first_held }{ $if_second_held } Une case qui voit toutes ces places d’un chiffre ne peut pas le contenir : éliminez { $eliminations }.
    .if_held = { " " }À eux deux, ils auront { $held-le }.
    .if_first_held = { " " }Le premier aura { $first_held-le }.
    .if_second_held = { " " }Le second aura { $second_held-le }.
aligned-exclusion = Dressez la liste des façons de remplir { $cells }, sans répéter un chiffre dans des cases qui se voient. Rayez chacune de celles qui laisseraient { $witnesses } sans candidat. Certains candidats ne figurent dans aucune des façons restantes : éliminez { $eliminations }.
forcing-contradiction-removes = { $if_assumption }Mais { $clash-le } serait alors à la fois vrai et faux. Votre hypothèse est donc fausse : éliminez { $eliminations }.
    .if_assumption = Partez de l’hypothèse { $assumption }, et suivez ce qu’elle impose : { $chains }.{ " " }
forcing-contradiction-places = { $if_assumption }Mais { $clash-le } serait alors à la fois vrai et faux. Votre hypothèse est donc fausse : placez { $placements-le }.
    .if_assumption = Partez de l’hypothèse { $assumption }, et suivez ce qu’elle impose : { $chains }.{ " " }
forcing-either-way-removes = { $if_chains }Que { $cell } vaille { $digit } ou non, le résultat est donc le même : éliminez { $eliminations }.
    .if_chains = Suivez les deux cas : { $chains }.{ " " }
forcing-either-way-places = { $if_chains }Que { $cell } vaille { $digit } ou non, le résultat est donc le même : placez { $placements-le }.
    .if_chains = Suivez les deux cas : { $chains }.{ " " }
forcing-cell-removes = { $if_chains }Quel que soit le chiffre de { $cell } parmi { $digits }, le résultat est donc le même : éliminez { $eliminations }.
    .if_chains = Suivez chaque cas : { $chains }.{ " " }
forcing-cell-places = { $if_chains }Quel que soit le chiffre de { $cell } parmi { $digits }, le résultat est donc le même : placez { $placements-le }.
    .if_chains = Suivez chaque cas : { $chains }.{ " " }
forcing-house-removes = { $if_chains }Quelle que soit la place du { $digit } { $house-de } parmi { $cells }, le résultat est donc le même : éliminez { $eliminations }.
    .if_chains = Suivez chaque cas : { $chains }.{ " " }
forcing-house-places = { $if_chains }Quelle que soit la place du { $digit } { $house-de } parmi { $cells }, le résultat est donc le même : placez { $placements-le }.
    .if_chains = Suivez chaque cas : { $chains }.{ " " }
clue-single = { $idea }{ $if_given } Il ne reste que le { $digit } pour { $cell }.
    .if_given = { " " }Ici, { $given }.
clue-narrows = { $idea }{ $if_given }{ $if_pairs }{ $if_cells }{ $if_least }{ $if_most } Donc { $kept } : éliminez { $eliminations }.
    .if_given = { " " }Ici, { $given }.
    .if_pairs = { " " }Les seules paires possibles sont { $pairs }.
    .if_cells = { " " }Pour { $cells }, dans cet ordre, on ne peut avoir que { $ways }.
    .if_least = { " " }{ $others } { $others-count ->
            [one] vaut
           *[other] totalisent
        } au moins { $least }.
    .if_most = { " " }{ $others } { $others-count ->
            [one] vaut
           *[other] totalisent
        } au plus { $most }.
clue-arrangement = { $idea }{ $if_given } Essayez les façons de remplir { $cells }, sachant que des cases qui se voient sont différentes.{ $if_ways } Donc { $kept } : éliminez { $eliminations }.
    .if_given = { " " }Ici, { $given }.
    .if_ways = { " " }Dans cet ordre, on ne peut avoir que { $ways }.
clue-locked-digit = { $idea }{ $if_given } Toutes les façons de remplir ces cases mettent un { $digit } en { $cells }. Une case qui voit toutes ces places ne peut pas valoir { $digit } : éliminez { $eliminations }.
    .if_given = { " " }Ici, { $given }.
clue-empties-house = { $if_idea }Supposez que { $cell } vaille { $digit }.{ $if_forced } Le { $other_digit } n’aurait plus aucune place dans { $house } : éliminez { $eliminations }.
    .if_idea = { $idea }{ " " }
    .if_forced = { " " }Alors { $forced }.
clue-empties-cell = { $if_idea }Supposez que { $cell } vaille { $digit }.{ $if_forced } Il ne resterait plus aucun candidat en { $other } : éliminez { $eliminations }.
    .if_idea = { $idea }{ " " }
    .if_forced = { " " }Alors { $forced }.
clue-rule-of-45 = Les chiffres { $houses-de } totalisent { $total }. Comparez ce total aux sommes { $clues-de }{ $if_cages } : vous obtenez { $equation }.{ $if_given }{ $if_pairs }{ $if_cells }{ $if_least }{ $if_most } Donc { $kept } : éliminez { $eliminations }.
    .if_cages = , ainsi que { $cages-de }
    .if_given = { " " }Ici, { $given }.
    .if_pairs = { " " }Les seules paires possibles sont { $pairs }.
    .if_cells = { " " }Pour { $cells }, dans cet ordre, on ne peut avoir que { $ways }.
    .if_least = { " " }{ $others } { $others-count ->
            [one] vaut
           *[other] totalisent
        } au moins { $least }.
    .if_most = { " " }{ $others } { $others-count ->
            [one] vaut
           *[other] totalisent
        } au plus { $most }.
link-by-clue = { $if_through }{ $if_lost }{ $if_idea }{ $if_houses }{ $if_cages }{ $if_equation }{ $if_placed }{ $if_digit }{ $if_digits }
    .if_through = Utilisez { $through }.{ " " }
    .if_lost = Éliminez alors { $lost-le }, à cause { $causes-de }.{ " " }
    .if_idea = { $idea }
    .if_houses = Les chiffres { $houses-de } totalisent { $total }. Comparez ce total aux sommes { $clues-de }
    .if_cages = , ainsi que { $cages-de }
    .if_equation = , et vous obtenez { $equation }.
    .if_placed = { " " }Vous avez { $placed-le }.
    .if_digit = { " " }Il ne reste que le { $digit } pour { $cell }.
    .if_digits = { " " }Avec les candidats qui restent, { $cell } ne peut pas valoir { $digits }.
cage-single = { $cell } est la dernière case vide { $cage-de }, à laquelle il manque { $sum } : elle vaut donc { $digit }.
cage-of-one = { $cell } forme une cage à elle seule, donc son chiffre est sa somme : { $digit }.
cage-one-combination = Les { $count } cases vides { $cage-de } doivent totaliser { $sum }. Seuls { $digits } y parviennent : éliminez { $eliminations }.
cage-one-combination-left = Les { $count } cases vides { $cage-de } doivent totaliser { $sum }. Parmi les candidats qui leur restent, seuls { $digits } y parviennent : éliminez { $eliminations }.
cage-combinations = Les { $count } cases vides { $cage-de } doivent totaliser { $sum }. Avec leurs candidats, elles ne peuvent contenir que { $combinations }, dans un ordre quelconque. Aucun autre chiffre ne convient : éliminez { $eliminations }.
cage-locked-digit = Pour faire la somme, les cases vides { $cage-de } doivent contenir { $combinations }. L’une des cases { $cells } vaut donc { $digit }. Une case qui les voit toutes ne peut pas valoir { $digit } : éliminez { $eliminations }.
cage-hidden-single = Pour faire la somme, les cases vides { $cage-de } doivent contenir { $combinations }. L’une d’elles vaut donc { $digit }, et ce chiffre n’y a qu’une place : { $cell }.
cage-ways = Les cases vides { $cage-de } sont { $cells }, et doivent totaliser { $sum }. En prenant les cases dans cet ordre, leurs candidats ne permettent que { $ways }. Éliminez donc { $eliminations }.
cage-arrangement = Les { $count } cases vides { $cage-de } doivent totaliser { $sum }. Si { $cell } valait { $digits }, les candidats de { $others } ne pourraient pas fournir le reste{ $if_least }{ $if_most } : éliminez { $eliminations }.
    .if_least = , car ils donnent au moins { $least }
    .if_most = , car ils donnent au plus { $most }
cage-arrangement-several = Les { $count } cases vides { $cage-de } doivent totaliser { $sum }. Si { $cell } valait { $digits }, les candidats de { $others } ne pourraient pas fournir le reste{ $if_least }{ $if_most }. Essayez ainsi chaque case, et éliminez { $eliminations }.
    .if_least = , car ils donnent au moins { $least }
    .if_most = , car ils donnent au plus { $most }
cage-claiming = Dans { $house }, toutes les places du { $digit } se trouvent dans { $cage }. Cette cage a donc son { $digit } dans { $house }, et pour faire la somme, ses cases vides doivent contenir { $combinations } : éliminez { $eliminations }.
cage-conflict-cell = Pour faire la somme, les cases vides { $cage-de } doivent contenir { $combinations }. Elles voient toutes { $cell }, et ne peuvent donc pas contenir { $blocked }, ce qui priverait cette case de tous ses candidats : éliminez { $eliminations }.
cage-conflict-cage = Pour faire la somme, les cases vides { $cage-de } doivent contenir { $combinations }. Elles voient toutes celles { $other-de }, qui doivent contenir { $other_combinations }. Elles ne peuvent donc pas contenir { $blocked }, ce qui empêcherait cette autre cage de faire sa somme : éliminez { $eliminations }.
rule-of-45-innie = Les chiffres { $houses-de } totalisent { $total }. Les cages situées à l’intérieur et les chiffres déjà placés font { $known }, ce qui laisse { $sum } pour la seule case restante. { $cell } vaut donc { $digit }.
rule-of-45-outie = Les chiffres { $houses-de } totalisent { $total }. Avec les chiffres déjà placés, les cages qui recouvrent ces cases font { $known }. L’excédent de { $sum } est dans la seule case qui dépasse. { $cell } vaut donc { $digit }.
innies-ways = Les chiffres { $houses-de } totalisent { $total }. Les cages situées à l’intérieur et les chiffres déjà placés font { $known }, ce qui laisse { $sum } pour { $innies }. En prenant les cases dans cet ordre, leurs candidats ne permettent que { $ways }. Éliminez donc { $eliminations }.
innies = Les chiffres { $houses-de } totalisent { $total }. Les cages situées à l’intérieur et les chiffres déjà placés font { $known }, ce qui laisse { $sum } pour { $innies }. Si { $cell } valait { $digits }, les candidats { $innies-count ->
        [2] de l’autre case
       *[other] des autres cases
    } ne pourraient pas fournir le reste{ $if_least }{ $if_most } : éliminez { $eliminations }.
    .if_least = , car ils donnent au moins { $least }
    .if_most = , car ils donnent au plus { $most }
innies-several = Les chiffres { $houses-de } totalisent { $total }. Les cages situées à l’intérieur et les chiffres déjà placés font { $known }, ce qui laisse { $sum } pour { $innies }. Si { $cell } valait { $digits }, les candidats { $innies-count ->
        [2] de l’autre case
       *[other] des autres cases
    } ne pourraient pas fournir le reste{ $if_least }{ $if_most }. Essayez ainsi chaque case, et éliminez { $eliminations }.
    .if_least = , car ils donnent au moins { $least }
    .if_most = , car ils donnent au plus { $most }
outies-ways = Les chiffres { $houses-de } totalisent { $total }. Avec les chiffres déjà placés, les cages qui recouvrent ces cases font { $known }. L’excédent de { $sum } est dans les cases qui dépassent : { $outies }. En prenant les cases dans cet ordre, leurs candidats ne permettent que { $ways }. Éliminez donc { $eliminations }.
outies = Les chiffres { $houses-de } totalisent { $total }. Avec les chiffres déjà placés, les cages qui recouvrent ces cases font { $known }. L’excédent de { $sum } est dans les cases qui dépassent : { $outies }. Si { $cell } valait { $digits }, les candidats { $outies-count ->
        [2] de l’autre case
       *[other] des autres cases
    } ne pourraient pas fournir le reste{ $if_least }{ $if_most } : éliminez { $eliminations }.
    .if_least = , car ils donnent au moins { $least }
    .if_most = , car ils donnent au plus { $most }
outies-several = Les chiffres { $houses-de } totalisent { $total }. Avec les chiffres déjà placés, les cages qui recouvrent ces cases font { $known }. L’excédent de { $sum } est dans les cases qui dépassent : { $outies }. Si { $cell } valait { $digits }, les candidats { $outies-count ->
        [2] de l’autre case
       *[other] des autres cases
    } ne pourraient pas fournir le reste{ $if_least }{ $if_most }. Essayez ainsi chaque case, et éliminez { $eliminations }.
    .if_least = , car ils donnent au moins { $least }
    .if_most = , car ils donnent au plus { $most }
innie-outie-difference-ways = Les chiffres { $houses-de } totalisent { $total }. Avec les chiffres déjà placés, les cages marquées font { $known }, mais elles laissent de côté { $innies } et débordent sur { $outies }. Donc { $equation }. Leurs candidats ne permettent que { $ways }. Éliminez donc { $eliminations }.
innie-outie-difference = Les chiffres { $houses-de } totalisent { $total }. Avec les chiffres déjà placés, les cages marquées font { $known }, mais elles laissent de côté { $innies } et débordent sur { $outies }. Donc { $equation }. Si { $cell } valait { $digits }, aucun choix parmi les autres candidats ne vérifierait cette égalité : éliminez { $eliminations }.
innie-outie-difference-several = Les chiffres { $houses-de } totalisent { $total }. Avec les chiffres déjà placés, les cages marquées font { $known }, mais elles laissent de côté { $innies } et débordent sur { $outies }. Donc { $equation }. Si { $cell } valait { $digits }, aucun choix parmi les autres candidats ne vérifierait cette égalité. Essayez ainsi chaque case, et éliminez { $eliminations }.
law-of-leftovers = Les mêmes chiffres remplissent { $lines } d’une part, et { $regions } d’autre part. Ôtez les cases communes, et ce qui reste doit contenir les mêmes chiffres : { $cells } d’un côté, et { $others } de l’autre. Le { $digit } n’a aucune place dans la seconde partie, et n’en a donc aucune dans la première : éliminez { $eliminations }.

lesson-full-house = Chaque ligne, chaque colonne et chaque bloc doit contenir chaque chiffre une seule fois. Un tel groupe de cases s’appelle une zone. Cherchez une zone qui n’a plus qu’une case vide. Comptez à partir de 1 pour trouver le chiffre qui lui manque, et inscrivez-le.
lesson-cage-single = La somme des chiffres d’une cage en pointillés est le petit nombre inscrit dans son coin. Cherchez une cage qui n’a plus qu’une case vide. Additionnez ses chiffres, et retranchez le résultat de sa somme. Si une cage de 15 contient déjà 2 et 9, sa dernière case vaut 4.
lesson-hidden-single = Choisissez un chiffre, et un bloc qui ne le contient pas encore. Partout où ce chiffre est déjà placé, il bloque toute sa ligne et toute sa colonne : imaginez-les qui traversent le bloc. Si elles ne laissent qu’une case vide, le chiffre va dans cette case. Cela marche aussi avec une ligne ou une colonne à la place du bloc.
lesson-naked-single = Une case voit les autres cases de sa ligne, de sa colonne et de son bloc, et ne peut pas répéter un chiffre qu’elle voit. Les chiffres qu’elle peut encore contenir sont ses candidats. Choisissez une case vide qui voit beaucoup de chiffres, et écartez-les un à un. S’il ne reste qu’un candidat, inscrivez-le.
lesson-rule-of-45 = Une zone contient chaque chiffre une fois, donc son total est toujours le même : 45 dans une grille 9x9. Cherchez une zone que ses cages remplissent à une case près, et additionnez leurs sommes. Si elles font 38, cette case vaut 7. Cela marche aussi quand les cages recouvrent la zone et qu’une case dépasse. Si elles font 48, cette case vaut 3.
lesson-cage-combination = Une cage ne peut pas répéter un chiffre : il n’y a donc que peu de façons de faire sa somme. Deux cases qui totalisent 4 contiennent forcément 1 et 3, et trois cases qui totalisent 7 contiennent 1, 2 et 4. Dressez la liste des combinaisons d’une cage, et éliminez tout candidat qui ne figure dans aucune. Commencez par les sommes très petites ou très grandes, qui en ont le moins.
lesson-cage-arrangement = Un chiffre peut convenir à la somme d’une cage sans pouvoir aller dans telle de ses cases. Essayez un candidat dans une case, et demandez-vous si les autres ont les candidats qu’il faut pour fournir le reste. Dans une cage de 10 à deux cases, si l’une ne peut pas valoir 3, l’autre ne peut pas valoir 7. Éliminez chaque candidat que les autres cases ne peuvent pas compléter.
lesson-cage-locked-digit = Parfois, toutes les façons de faire la somme d’une cage utilisent un même chiffre. Trois cases qui totalisent 8 contiennent 1, 2 et 5, ou 1, 3 et 4 : il y a donc toujours un 1. Si ce chiffre n’a qu’une place dans la cage, inscrivez-le. S’il en a plusieurs, éliminez-le de toute autre case qui les voit toutes.
lesson-wide-rule-of-45 = La règle du 45 marche aussi sur plusieurs zones à la fois. Dans une grille 9x9, deux lignes totalisent 90, et trois 135. Cherchez des lignes, des colonnes ou des blocs voisins que leurs cages épousent à une case près, qui reste à l’intérieur ou qui dépasse. La différence entre le total des zones et les sommes des cages est le chiffre de cette case.
lesson-pointing = Choisissez un chiffre, et repérez ses places dans un bloc. Supposez qu’elles soient toutes sur la même ligne. Vous ne savez pas laquelle est la bonne, mais il faut ce chiffre dans le bloc : la ligne le recevra donc à l’intérieur de ce bloc. Éliminez le chiffre du reste de la ligne. Cela marche aussi avec une colonne.
lesson-claiming = C’est l’inverse des candidats pointants. Choisissez un chiffre, et repérez ses places dans une ligne ou une colonne. Si elles sont toutes dans le même bloc, c’est cette ligne ou cette colonne qui fournira le chiffre au bloc. Éliminez-le des autres cases du bloc.
lesson-cage-claiming = Si toutes les places d’un chiffre dans une zone se trouvent dans une même cage, cette cage contient forcément ce chiffre. Écartez donc toutes les combinaisons qui ne l’utilisent pas, et éliminez les candidats qui ne figuraient que dans celles-là. Une cage de 10 à deux cases qui doit contenir un 4 ne peut contenir que 4 et 6.
lesson-naked-pair = Cherchez dans une zone deux cases qui ont les deux mêmes candidats et aucun autre, disons 3 et 7. L’une vaudra 3 et l’autre 7, même si vous ne savez pas encore laquelle. Dans les deux cas, ces deux chiffres sont pris. Éliminez 3 et 7 de toutes les autres cases de la zone.
lesson-common-peer = Avec des diagonales, des cages ou des zones irrégulières, les cases se voient de façon inhabituelle. Choisissez un chiffre, et repérez ses places dans une zone. Cherchez ensuite, hors de cette zone, une case qui les voit toutes. Si cette case contenait le chiffre, la zone n’aurait plus de place pour lui. Éliminez le chiffre de cette case.
lesson-hidden-pair = Cherchez dans une zone deux chiffres qui ne peuvent aller que dans les deux mêmes cases, disons 3 et 7. Ces cases peuvent avoir d’autres candidats, et c’est ce qui cache la paire. Mais il faut les deux chiffres dans la zone : ils rempliront donc les deux cases. Éliminez tous les autres candidats de ces deux cases.
lesson-law-of-leftovers = Dans une grille irrégulière, prenez quelques lignes ou colonnes, et autant de régions qui les recouvrent presque. Les deux ensembles contiennent au total les mêmes chiffres. Ôtez leurs cases communes, et il reste deux petits groupes : l’un propre aux lignes ou aux colonnes, l’autre propre aux régions. Ils contiennent forcément les mêmes chiffres. Si un chiffre ne peut pas aller dans un groupe, éliminez-le de l’autre.
lesson-innies = Additionnez les cages situées entièrement dans une zone, et retranchez le résultat du total de la zone, soit 45 dans une grille 9x9. Les cases qui restent, dites intérieures, doivent fournir la différence. Si deux cases intérieures totalisent 4, elles contiennent 1 et 3. Éliminez chaque candidat qui les empêcherait de faire leur somme. Cela marche aussi sur plusieurs zones réunies.
lesson-outies = Additionnez toutes les cages nécessaires pour recouvrir une zone, et retranchez le total de la zone, soit 45 dans une grille 9x9. Les cases qui dépassent, dites extérieures, doivent totaliser ce qui reste. Éliminez chaque candidat qui les en empêcherait. Attention : des cases extérieures qui ne se voient pas peuvent contenir le même chiffre.
lesson-naked-triple = Cherchez dans une zone trois cases qui n’ont, à elles trois, que trois candidats différents. Aucune n’a besoin de les avoir tous : l’une peut avoir 1 et 2, une autre 2 et 3, et la dernière 1 et 3. Il faut trois chiffres pour trois cases : elles les prendront donc tous. Éliminez ces chiffres de toutes les autres cases de la zone.
lesson-hidden-triple = Cherchez dans une zone trois chiffres dont toutes les places se trouvent dans les trois mêmes cases. Chaque chiffre n’a pas à être possible dans les trois. Il faut ces trois chiffres dans la zone : ils rempliront donc les trois cases. Éliminez tous les autres candidats de ces cases.
lesson-x-wing = Choisissez un chiffre, et cherchez deux lignes où il n’a que deux places, dans les deux mêmes colonnes. Ces quatre places forment un rectangle. Le chiffre occupe forcément deux coins opposés, et dans les deux cas, chacune des deux colonnes le reçoit de l’une de ces lignes. Éliminez-le du reste des deux colonnes. Cela marche aussi en échangeant lignes et colonnes.
lesson-clue-single = Parfois, les chiffres déjà placés sur une contrainte ne laissent pas le choix à l’une de ses cases. À côté d’un X, un 3 signifie que l’autre case vaut 7. Dès qu’une flèche est remplie, son cercle en est la somme. Chaque fois que vous placez un chiffre sur une contrainte, examinez d’abord le reste de celle-ci.
lesson-clue-limits = Avant même que vous remplissiez une case, une contrainte en exclut certains chiffres. Le bulbe d’un long thermomètre ne peut pas être grand, et une ligne de murmures n’a pas de 5. Chaque chiffre placé sur la contrainte en exclut d’autres. Tenez compte de ces limites quand vous cherchez les places d’un chiffre.
lesson-clue-candidates = Ce que perd une case d’une contrainte peut aussi coûter aux autres. Si un côté d’un point blanc ne peut valoir que 1 ou 2, l’autre vaut 1, 2 ou 3. Pour une somme, calculez le minimum et le maximum que ses cases peuvent donner, sans oublier que des cases qui se voient sont différentes.
lesson-clue-arrangement = Quand une contrainte n’a que peu de cases vides, essayez les façons de les remplir, avec des chiffres différents dans les cases qui se voient. Un candidat qui ne figure dans aucune de ces façons peut être éliminé. Quand deux contraintes ont une case commune, essayez-les ensemble.
lesson-clue-locked-digit = Une contrainte doit parfois contenir un certain chiffre, quelle que soit la façon de la remplir. En 9x9, un renban de cinq cases a toujours un 5. Une case qui voit toutes les places de ce chiffre sur la contrainte ne peut alors pas le contenir.
lesson-clue-conflict = Un chiffre placé sur une contrainte élimine des candidats au-delà de sa ligne, de sa colonne et de son bloc. Supposez qu’une case contienne un certain candidat, et marquez tout ce qu’il éliminerait. Si cela comprend toutes les places d’un chiffre dans une zone, ou tous les candidats d’une case, ce candidat est faux.
lesson-clue-rule-of-45 = En 9x9, chaque zone totalise 45, et l’on peut comparer à ce total les contraintes qui donnent des sommes. Imaginez deux flèches situées entièrement dans un bloc, avec leurs cercles à l’extérieur. Les autres cases du bloc et les deux cercles font alors 45. Traitez cela comme une somme de plus, et voyez quels candidats lui conviennent.
lesson-cage-conflict = Une combinaison d’une cage peut prendre des chiffres dont une voisine ne peut pas se passer. Imaginez une cage de 5, qui contient soit 1 et 4, soit 2 et 3, et une autre case de sa ligne qui ne peut valoir que 2 ou 3. La seconde combinaison ne laisserait rien à cette case : la cage contient donc 1 et 4. La voisine peut aussi être une autre cage, qui ne pourrait plus faire sa somme.
lesson-innie-outie-difference = Parfois, les cages qui couvrent une zone laissent de côté une case à l’intérieur, et en englobent une à l’extérieur. Comparez leurs sommes au total de la zone, et vous connaissez l’écart entre ces deux cases. Si les cages font 6 de plus que la zone, la case extérieure vaut 6 de plus que la case intérieure. Éliminez chaque candidat qui n’a pas un tel partenaire. S’il y a plusieurs cases d’un côté, il en va de même pour leur somme.
lesson-remote-pair = Cherchez au moins quatre cases qui ont les deux mêmes candidats, par exemple 3 et 7, et dont chacune voit la suivante. Le long de cette chaîne, les deux chiffres alternent forcément. Distinguez donc les cases de rang impair et de rang pair : les unes contiennent 3 et les autres 7, sans que vous sachiez lesquelles. Éliminez les deux chiffres de toute case qui voit une case de chaque sorte.
lesson-skyscraper = Choisissez un chiffre, et cherchez deux colonnes où il n’a que deux places chacune. Une place de chaque colonne doit être sur une même ligne : ces deux-là forment la base, et les deux autres sont les toits. La base ne peut pas contenir deux fois le chiffre, donc au moins un toit le contient. Éliminez le chiffre de toute case qui voit les deux toits. Cela marche aussi à l’horizontale.
lesson-two-string-kite = Choisissez un chiffre, et cherchez une ligne et une colonne où il n’a que deux places chacune. Ce sont les ficelles. Un bout de chaque ficelle doit se trouver dans un même bloc, dans des cases différentes. Le bloc ne peut pas contenir deux fois le chiffre, donc au moins l’un des deux autres bouts le contient. Éliminez le chiffre de toute case qui voit ces deux autres bouts.
lesson-turbot-fish = C’est l’idée du gratte-ciel et du cerf-volant, avec des zones de toute sorte. Trouvez deux zones qui n’ont chacune que deux places pour un chiffre, par exemple un bloc et une ligne. Si une place de l’une voit une place de l’autre, elles ne peuvent pas contenir le chiffre toutes les deux. L’une des deux autres places le contient donc. Éliminez le chiffre de toute case qui voit ces deux-là.
lesson-xy-wing = Trouvez une case qui n’a que deux candidats, disons 1 et 2. C’est le pivot. Cherchez ensuite deux cases qu’il voit, l’une avec seulement 1 et 3, l’autre avec seulement 2 et 3. Ce sont les ailes. Quel que soit le chiffre du pivot, l’une des ailes vaut 3. Éliminez le 3 de toute case qui voit les deux ailes.
lesson-unique-rectangle = Cherchez quatre cases vides qui forment un rectangle sur deux blocs, et qui ont deux candidats en commun, disons 3 et 7. Si toutes les quatre recevaient des 3 et des 7, vous pourriez échanger ces chiffres et obtenir une deuxième solution. Une grille correcte n’en a qu’une : un coin doit donc contenir un autre chiffre. Dans le cas le plus simple, trois coins n’ont que 3 et 7 : éliminez ces deux chiffres du quatrième.
lesson-swordfish = C’est un X-Wing à trois lignes. Choisissez un chiffre, et cherchez trois lignes où toutes ses places se trouvent dans les trois mêmes colonnes. Une ligne peut n’en avoir que deux sur les trois. Chaque ligne doit avoir le chiffre dans une colonne différente : à elles trois, elles le fournissent donc aux trois colonnes. Éliminez-le du reste de ces colonnes. Cela marche aussi en échangeant lignes et colonnes.
lesson-xyz-wing = C’est un XY-Wing dont le pivot a trois candidats, disons 1, 2 et 3. Il voit une case avec seulement 1 et 3, et une autre avec seulement 2 et 3. Si le pivot vaut 1 ou 2, l’une de ces cases vaut 3. Sinon, le pivot vaut lui-même 3. Éliminez le 3 de toute case qui voit les trois.
lesson-bug = En fin de grille, il arrive que presque toutes les cases vides n’aient plus que deux candidats. Si c’était le cas de toutes, et que chaque candidat figurait exactement deux fois dans chaque zone, la grille ne pourrait pas avoir une solution unique. L’un des candidats supplémentaires est donc forcément vrai. Dans le cas le plus simple, une seule case a trois candidats : elle prend celui qui figure trois fois dans sa ligne.
lesson-w-wing = Trouvez deux cases qui ne se voient pas, et qui n’ont que les deux mêmes candidats, disons 3 et 7. Cherchez ensuite une zone où chaque place du 3 voit l’une d’elles. Si les deux cases valaient 3, cette zone n’aurait plus de place pour son 3. Au moins l’une d’elles vaut donc 7. Éliminez le 7 de toute case qui voit les deux.
lesson-empty-rectangle = Choisissez un chiffre, et trouvez un bloc où toutes ses places tiennent sur une ligne et une colonne, en L ou en croix. Cherchez ensuite une autre colonne qui n’a que deux places pour ce chiffre, dont l’une sur cette ligne. Si celle-ci contient le chiffre, le bloc doit le mettre dans sa propre colonne. Sinon, c’est l’autre place qui le contient. Dans les deux cas, éliminez le chiffre de la case où la colonne du bloc croise la ligne de l’autre place. Cela marche aussi en échangeant lignes et colonnes.
lesson-naked-quad = Cherchez dans une zone quatre cases qui n’ont, à elles quatre, que quatre candidats différents. Aucune n’a besoin de les avoir tous. Il faut quatre chiffres pour quatre cases : elles les prendront donc tous. Éliminez ces chiffres de toutes les autres cases de la zone.
lesson-hidden-quad = Cherchez dans une zone quatre chiffres dont toutes les places se trouvent dans les quatre mêmes cases. Mieux vaut partir des chiffres qui ont peu de places. Il faut ces quatre chiffres dans la zone : ils rempliront donc les quatre cases. Éliminez tous les autres candidats de ces cases.
lesson-hidden-rectangle = Trouvez un rectangle sur deux blocs dont les coins ont deux candidats en commun, disons 3 et 7, et partez d’un coin qui n’a que ceux-là. Regardez le coin opposé. Supposez que, dans sa ligne comme dans sa colonne, le 3 ne puisse aller que dans le rectangle. Un 7 à cet endroit remplirait alors les quatre coins de 3 et de 7, qu’on pourrait échanger pour obtenir une deuxième solution. Éliminez le 7 de ce coin.
lesson-avoidable-rectangle = C’est un rectangle unique que vous avez en partie rempli. Cherchez quatre cases sur deux lignes, deux colonnes et deux blocs, dont aucune ne porte un chiffre de départ. Si trois d’entre elles contiennent 4, 9 et 4, avec les 4 dans des coins opposés, la dernière ne peut pas valoir 9. Sinon, vous pourriez échanger les 4 et les 9, et la grille aurait deux solutions. Si deux coins sont encore vides, et que chacun n’a que le chiffre du motif et un même chiffre supplémentaire, l’un d’eux prend ce chiffre supplémentaire.
lesson-finned-x-wing = Cherchez un X-Wing auquel il ne s’ajoute qu’une ou deux places en trop, dans le même bloc que l’un de ses coins. Ces places forment la nageoire. Soit la nageoire contient le chiffre, soit le X-Wing agit comme d’habitude. Éliminez donc le chiffre des cases dont le X-Wing l’éliminerait et qui voient aussi toute la nageoire.
lesson-simple-coloring = Choisissez un chiffre, et une zone où il n’a que deux places. Coloriez l’une en bleu et l’autre en vert. Continuez à partir de chacune dans les autres zones qui n’ont que deux places, en changeant chaque fois de couleur. Le chiffre occupe soit toutes les cases bleues, soit toutes les vertes. Si deux cases de même couleur se voient, éliminez le chiffre de toutes les cases de cette couleur. Éliminez-le aussi de toute autre case qui voit les deux couleurs.
lesson-jellyfish = C’est un X-Wing à quatre lignes. Choisissez un chiffre, et cherchez quatre lignes où toutes ses places se trouvent dans les quatre mêmes colonnes. Chaque ligne doit avoir le chiffre dans une colonne différente : à elles quatre, elles le fournissent donc aux quatre colonnes. Éliminez-le du reste de ces colonnes. Cela marche aussi en échangeant lignes et colonnes.
lesson-unique-loop = C’est un rectangle unique à six coins ou plus. Cherchez une boucle de cases qui ont deux candidats en commun, avec exactement deux de ses cases dans chaque zone qu’elle traverse. Si elles ne contenaient que ces deux chiffres, vous pourriez les échanger tout le long de la boucle et obtenir une deuxième solution. Si une seule case de la boucle a d’autres candidats, éliminez-en donc les deux candidats communs.
lesson-finned-swordfish = Cherchez un Swordfish auquel il ne s’ajoute que quelques places en trop, dans un même bloc. Ces places forment la nageoire. Soit la nageoire contient le chiffre, soit le Swordfish agit comme d’habitude. Éliminez donc le chiffre des cases dont le Swordfish l’éliminerait et qui voient aussi toute la nageoire.
lesson-wxyz-wing = Cherchez quatre cases qui n’ont, à elles quatre, que quatre candidats, par exemple 1, 2, 3 et 4, et qui ne se voient pas toutes. Supposez que tous leurs 1 se voient, de même que leurs 2, et que leurs 3. Ces chiffres ne peuvent alors remplir que trois des cases : au moins une case vaut donc 4. Éliminez le 4 de toute case qui voit tous les 4 de ces quatre cases.
lesson-x-chain = Choisissez un chiffre, et supposez que l’une de ses places ne le contienne pas. S’il ne reste alors qu’une place dans une zone, elle le contient forcément. Une place qu’elle voit ne peut donc pas le contenir, ce qui peut ne laisser qu’une place dans une autre zone, et ainsi de suite. Arrêtez-vous sur une place qui doit contenir le chiffre. Il est soit dans votre première case, soit dans la dernière : éliminez-le de toute case qui voit les deux.
lesson-xy-chain = Cette chaîne passe par des cases qui n’ont que deux candidats. Supposez que la première ne vaille pas 3, et prenne donc son autre chiffre. Une case qu’elle voit perd alors ce chiffre et prend l’autre des siens, et ainsi de suite. Si vous arrivez à une case qui devient un 3, la première case ou la dernière vaut 3. Éliminez le 3 de toute case qui voit les deux.
lesson-3d-medusa = C’est un coloriage sur plusieurs chiffres à la fois. Donnez une couleur à un candidat. Donnez l’autre couleur à son partenaire dans toute case à deux candidats, et dans toute zone où son chiffre a deux places, puis continuez à partir de ceux-là. Une couleur est entièrement vraie, et l’autre entièrement fausse. Éliminez donc tout candidat que les deux couleurs excluent. Si une couleur se contredit, ou laisse une case sans candidat, éliminez tous les candidats de cette couleur.
lesson-finned-jellyfish = Cherchez un Jellyfish auquel il ne s’ajoute que quelques places en trop, dans un même bloc. Ces places forment la nageoire. Soit la nageoire contient le chiffre, soit le Jellyfish agit comme d’habitude. Éliminez donc le chiffre des cases dont le Jellyfish l’éliminerait et qui voient aussi toute la nageoire.
lesson-sue-de-coq = Là où une ligne croise un bloc, cherchez deux cases qui ont quatre candidats à elles deux, disons 1, 2, 3 et 4. Trouvez une autre case de la ligne avec seulement 1 et 2, et une autre du bloc avec seulement 3 et 4. Ces quatre cases ne peuvent pas répéter un chiffre : elles les prennent donc tous les quatre. Éliminez 1 et 2 du reste de la ligne, et 3 et 4 du reste du bloc. Cela marche aussi avec une colonne, et avec davantage de cases et de chiffres.
lesson-als-xz = Un ensemble presque verrouillé (ALS) est un groupe de cases d’une même zone qui a un candidat de plus que de cases, par exemple deux cases avec 1, 2 et 3. S’il perd un chiffre, il contient forcément tous les autres. Trouvez deux de ces ensembles qui ont chacun 1 et 2, et où chaque 1 de l’un voit chaque 1 de l’autre. L’un des deux doit se passer du 1, et contient donc le 2. Éliminez le 2 de toute case qui voit chaque 2 des deux ensembles.
lesson-aligned-pair-exclusion = Choisissez deux cases, et dressez la liste des façons de les remplir. Rayez celles qui répètent un chiffre dans des cases qui se voient. Rayez aussi celles qui prennent tous les candidats d’une troisième case qui voit les deux. Si un candidat ne figure dans aucune des façons restantes, éliminez-le.
lesson-aic = Supposez qu’un candidat soit faux. S’il ne reste alors qu’un candidat dans sa case, ou qu’une place pour son chiffre dans une zone, celui-là est vrai. Un candidat vrai rend faux à son tour tous les autres de sa case, et le même chiffre dans toute case qu’il voit. Continuez en alternant faux et vrai, et arrêtez-vous sur un candidat vrai. Votre premier candidat ou le dernier est vrai : éliminez donc tout candidat que chacun des deux exclurait. Si le dernier exclut aussi le premier, la chaîne est une boucle continue, et vous pouvez faire de même avec chaque candidat vrai et le candidat faux qui le suit.
lesson-grouped-aic = C’est une chaîne d’inférences alternées où plusieurs candidats peuvent agir comme un seul. Un groupe réunit les places d’un chiffre au croisement de deux zones, par exemple un bloc et une ligne. Il est vrai si l’une d’elles l’est, et exclut alors le chiffre de toute case qui les voit toutes. Si votre chaîne ne laisse à une zone qu’un seul groupe pour un chiffre, continuez donc à partir de ce groupe. Comme d’habitude, éliminez tout ce que les deux extrémités de la chaîne excluent.
lesson-franken-fish = Dans un poisson ordinaire, comme le X-Wing, des lignes ont toutes leurs places pour un chiffre dans autant de colonnes, ou l’inverse. Dans un poisson Franken, un bloc peut remplacer n’importe laquelle de ces lignes ou colonnes. Choisissez des zones qui n’ont en commun aucune place du chiffre, et couvrez toutes ces places avec exactement autant d’autres zones. Les premières prennent le chiffre de chaque zone couvrante : éliminez-le donc du reste des zones couvrantes.
lesson-finned-franken-fish = Cherchez un poisson Franken auquel s’ajoutent quelques places en trop, ses nageoires. Une nageoire est une place qui échappe aux zones couvrantes, ou qui est commune à deux des premières zones. Soit une nageoire contient le chiffre, soit le poisson agit comme d’habitude. Éliminez donc le chiffre des cases dont le poisson l’éliminerait et qui voient aussi toutes les nageoires.
lesson-als-xy-wing = C’est un XY-Wing où chaque case est remplacée par un ensemble presque verrouillé. Supposez que le premier ensemble ne contienne pas le 3, et contienne donc tous ses autres chiffres. L’un d’eux ôte un chiffre à l’ensemble du milieu, qui contient alors tous ses autres chiffres, dont l’un ôte un chiffre au dernier ensemble. Si cela met un 3 dans le dernier ensemble, le premier ou le dernier contient un 3. Éliminez le 3 de toute case qui voit tous les 3 des deux.
lesson-als-chain = Dans une chaîne, un ensemble presque verrouillé agit comme une case à deux candidats. Quand la chaîne lui ôte un chiffre, il contient forcément tous les autres, et vous pouvez continuer à partir de n’importe lequel. Utilisez autant d’ensembles qu’il le faut, reliés par des maillons de toute sorte. Soit le chiffre que vous avez écarté au départ est vrai, soit le dernier atteint l’est. Éliminez tout ce que chacun des deux exclurait.
lesson-death-blossom = Choisissez une case, qui sera la tige. Pour chacun de ses candidats, trouvez un pétale : un ensemble presque verrouillé qui perdrait ce chiffre, et contiendrait donc tous les autres. Si chaque pétale a le 5 parmi ces autres chiffres, un pétale contient un 5 quelle que soit la valeur de la tige. Éliminez le 5 de toute case qui voit tous les 5 de tous les pétales.
lesson-aligned-triple-exclusion = Choisissez trois cases, et dressez la liste des façons de les remplir. Rayez celles qui répètent un chiffre dans des cases qui se voient. Rayez aussi celles qui prennent tous les candidats d’une autre case qui voit les trois. Si un candidat ne figure dans aucune des façons restantes, éliminez-le.
lesson-nishio = Supposez qu’un chiffre aille dans une certaine case, et ne suivez que ce chiffre. Rayez-le des cases qui le voient, et placez-le partout où une zone n’a plus qu’une place pour lui. Si une zone finit par n’en avoir aucune, votre hypothèse était fausse. Éliminez le chiffre de la case de départ.
lesson-pattern-overlay = Choisissez un chiffre auquel il reste peu de places, et dressez la liste des façons de finir de le placer, à raison d’une fois par zone. Chacune de ces façons est un motif, et la solution suit l’un d’eux. Éliminez le chiffre de toute case qui ne figure dans aucun motif. Si une case figure dans tous, inscrivez-y le chiffre.
lesson-forcing-chain = Choisissez une case, et essayez tour à tour chacun de ses candidats, en suivant pas à pas ce qu’il impose. L’un d’eux est forcément vrai. S’ils mènent tous au même résultat, par exemple qu’une autre case ne vaut pas 5, ce résultat est donc certain. Vous pouvez aussi partir de toutes les places d’un chiffre dans une zone.
lesson-dynamic-forcing-chain = Supposez qu’un candidat soit vrai, et suivez ce qu’il impose, mais en retenant cette fois tout ce que vous rayez en chemin. Plusieurs de ces éliminations réunies peuvent ne laisser qu’un candidat à une case, ou qu’une place à un chiffre, et vous mener plus loin. Si vous arrivez à une impossibilité, votre hypothèse était fausse. Si tous les cas mènent au même résultat, ce résultat est certain.
lesson-nested-forcing-chain = Dans les grilles les plus dures, même une chaîne forcée dynamique finit par s’arrêter. Toujours sous votre première hypothèse, vous en faites alors une seconde, et utilisez toute une chaîne pour éliminer un candidat de plus. La première chaîne peut ainsi continuer. Presque personne ne le fait sans ordinateur.
lesson-trial-and-error = Quand rien d’autre ne marche, choisissez une case qui a peu de candidats, et notez l’état de la grille. Essayez un candidat, et poursuivez la résolution. Si vous arrivez à une impasse, revenez en arrière et éliminez ce candidat. Cela finit toujours par marcher, mais c’est lent, et une erreur en chemin est difficile à retrouver.

candidates-in =
    { $form ->
        [le] { $digits-count ->
            [one] le { $digits }
           *[other] les chiffres { $digits }
        }
        [de] { $digits-count ->
            [one] du { $digits }
           *[other] des chiffres { $digits }
        }
       *[other] { $digits }
    } en { $cells }
candidates-from = { $digits-count ->
        [one] le
       *[other] les candidats
    } { $digits } de { $cells }
group-cage-at =
    { $form ->
        [de] de la cage de { $sum } en { $cell }
       *[other] la cage de { $sum } en { $cell }
    }
group-diagonal-from =
    { $form ->
        [de] de la diagonale partant de { $cell }
       *[other] la diagonale partant de { $cell }
    }
clue-between = { $clue } entre { $first } et { $last }
clue-at = { $clue } en { $first }
clue-from = { $clue } allant de { $first } à { $last }
cell-is-within = { $cell } vaut de { $least } à { $most }
cell-is-not = { $cell } ne peut pas valoir { $digits }
cell-is = { $cell } vaut { $digits }
group-has = { $group } contient { $digits-count ->
        [one] le { $digits }
       *[other] { $digits }
    }

level-easy = facile
level-medium = moyen
level-hard = difficile
level-expert = expert
level-extreme = extrême

technique-full-house = Dernière case libre
technique-cage-single = Dernière case d’une cage
technique-clue-single = Chiffre imposé par une contrainte
technique-hidden-single = Singleton caché
technique-naked-single = Singleton nu
technique-rule-of-45 = Règle du 45
technique-cage-combination = Combinaisons d’une cage
technique-clue-limits = Limites d’une contrainte
technique-clue-candidates = Candidats d’une contrainte
technique-cage-arrangement = Répartition dans une cage
technique-cage-locked-digit = Chiffre verrouillé dans une cage
technique-wide-rule-of-45 = Règle du 45 sur plusieurs zones
technique-pointing = Candidats pointants
technique-claiming = Réduction ligne-bloc
technique-cage-claiming = Chiffre réservé à une cage
technique-clue-arrangement = Façons de remplir une contrainte
technique-clue-locked-digit = Chiffre verrouillé dans une contrainte
technique-naked-pair = Paire nue
technique-common-peer = Voisine commune
technique-hidden-pair = Paire cachée
technique-clue-conflict = Conflit par une contrainte
technique-law-of-leftovers = Loi des restes
technique-innies = Cases intérieures (innies)
technique-outies = Cases extérieures (outies)
technique-naked-triple = Triplet nu
technique-hidden-triple = Triplet caché
technique-x-wing = X-Wing
technique-cage-conflict = Combinaisons incompatibles
technique-clue-rule-of-45 = Règle du 45 avec contraintes
technique-innie-outie-difference = Différence intérieur-extérieur
technique-remote-pair = Paires éloignées
technique-skyscraper = Gratte-ciel
technique-two-string-kite = Cerf-volant
technique-turbot-fish = Turbot
technique-xy-wing = XY-Wing
technique-unique-rectangle = Rectangle unique
technique-swordfish = Swordfish
technique-xyz-wing = XYZ-Wing
technique-bug = BUG (tombe universelle bivaleur)
technique-w-wing = W-Wing
technique-empty-rectangle = Rectangle vide
technique-naked-quad = Quadruplet nu
technique-hidden-quad = Quadruplet caché
technique-hidden-rectangle = Rectangle caché
technique-avoidable-rectangle = Rectangle évitable
technique-finned-x-wing = X-Wing à nageoire
technique-simple-coloring = Coloriage simple
technique-jellyfish = Jellyfish
technique-unique-loop = Boucle unique
technique-finned-swordfish = Swordfish à nageoire
technique-wxyz-wing = WXYZ-Wing
technique-x-chain = Chaîne X
technique-xy-chain = Chaîne XY
technique-3d-medusa = Méduse 3D
technique-finned-jellyfish = Jellyfish à nageoire
technique-sue-de-coq = Sue de Coq
technique-als-xz = ALS-XZ
technique-aligned-pair-exclusion = Exclusion par paire alignée
technique-aic = Chaîne d’inférences alternées
technique-grouped-aic = Chaîne groupée
technique-franken-fish = Poisson Franken
technique-finned-franken-fish = Poisson Franken à nageoire
technique-als-xy-wing = ALS-XY-Wing
technique-als-chain = Chaîne d’ALS
technique-death-blossom = Death Blossom
technique-aligned-triple-exclusion = Exclusion par triplet aligné
technique-nishio = Nishio
technique-pattern-overlay = Superposition de motifs
technique-forcing-chain = Chaînes forcées
technique-dynamic-forcing-chain = Chaînes forcées dynamiques
technique-nested-forcing-chain = Chaînes forcées imbriquées
technique-trial-and-error = Essais et erreurs

cell-given = Ligne { $row }, colonne { $column } : { $digit }, chiffre de départ.
cell-entry = Ligne { $row }, colonne { $column } : { $digit }.
cell-revealed = Ligne { $row }, colonne { $column } : { $digit }, révélé.
cell-empty = Ligne { $row }, colonne { $column } : vide.
cell-invalid = Ligne { $row }, colonne { $column } : ce n’est pas un chiffre.
cell-hidden = Ligne { $row }, colonne { $column } : masquée pendant la pause.
cell-wrong = C’est faux.
cell-right = C’est juste.
cell-unjudged = On ne sait pas encore si c’est juste.
cell-repeats = En conflit avec { $cell } dans { $groups }.
cell-breaks-sum = Sa cage ne peut pas totaliser { $sum }.
cell-breaks-clue = Elle enfreint une contrainte : { $rule }.
cell-breaks-clue-with = Avec { $cell }, elle enfreint une contrainte : { $rule }.
cell-center-marks = Notes au centre : { $digits }.
cell-corner-marks = Notes en coin : { $digits }.
cell-impossible-marks = Notes impossibles : { $digits }.
cell-colors = Couleurs : { $colors }.
cell-houses = Dans { $houses }.
cell-no-region = Elle n’est encore dans aucune région.
cell-cage = Sa cage doit totaliser { $sum } : { $cells }.
clue-board = { $rule }.
clue-board-value = { $rule } ({ $value }).
clue-cells = { $rule } : { $cells }.
clue-value = { $rule } ({ $value }) : { $cells }.
clue-outside = { $rule } ({ $value }) : de { $first } à { $last }.
clue-digits = { $rule } ({ $digits }) : { $cells }.
clue-rows = { $rule }, avec { $count } { $count ->
        [one] remplissage possible
       *[other] remplissages possibles
    } : { $cells }.
clue-hidden = Masquée pendant la pause.
status-playing = { $filled } { $filled ->
        [one] case remplie
       *[other] cases remplies
    } sur { $cells }.
status-digit = Le { $digit } est sélectionné. Reste à placer : { $count }.
status-mistakes = Erreurs : { $mistakes }.
status-mistakes-left = Erreurs : { $mistakes } sur { $limit }.
status-paused = La partie est en pause.
status-won = Grille résolue en { $time }.
status-lost = La partie est perdue.
status-revealed = La solution est affichée.
status-editing = Saisissez les chiffres de départ, puis verrouillez-les pour jouer.
status-regions = Régions tracées : { $count } sur { $size }.
untimed-revealed = Le temps de cette partie ne compte pas, car sa solution a été affichée.
untimed-lost = Le temps de cette partie ne compte pas, car elle a déjà été perdue une fois.
untimed-hint = Le temps de cette partie ne compte pas, car un indice a été donné.
untimed-revealed-cell = Le temps de cette partie ne compte pas, car une case a été révélée.
untimed-filled = Le temps de cette partie ne compte pas, car des chiffres ont été placés automatiquement.
untimed-checked = Le temps de cette partie ne compte pas, car les chiffres saisis ont été vérifiés.
untimed-restarted = Le temps de cette partie ne compte pas, car son chronomètre a été remis à zéro.
untimed-paused = Le temps de cette partie ne compte pas, car sa grille a été affichée pendant une pause.
untimed-head-start = Le temps de cette partie ne compte pas, car sa grille a été saisie à la main ou était déjà commencée.
untimed-several-solutions = Le temps de cette partie ne compte pas, car sa grille a plusieurs solutions.
untimed-nearly-full = Le temps de cette partie ne compte pas, car sa grille a trop peu de cases vides.
untimed-seen = Le temps de cette partie ne compte pas, car sa grille avait déjà été vue.
rules-boxes = Remplissez chaque case vide avec un chiffre de 1 à { $highest }, de sorte que chaque ligne, chaque colonne et chaque bloc encadré contienne chaque chiffre une seule fois.
rules-jigsaw = Remplissez chaque case vide avec un chiffre de 1 à { $highest }, de sorte que chaque ligne, chaque colonne et chaque région encadrée contienne chaque chiffre une seule fois.
rules-letters = Des lettres remplacent les chiffres au-delà de 9 : A vaut 10, et ainsi de suite.
rules-diagonal = Chaque diagonale marquée contient aussi chaque chiffre une seule fois.
rules-windoku = Chaque fenêtre grisée contient aussi chaque chiffre une seule fois.
rules-extra-houses = Chaque groupe grisé de { $size } cases contient aussi chaque chiffre une seule fois.
rules-disjoint = Les cases qui occupent la même position dans leurs blocs contiennent aussi chaque chiffre une seule fois.
rules-killer = La somme des chiffres d’une cage en pointillés est le nombre inscrit dans son coin, et aucun chiffre ne s’y répète. Une ligne, une colonne ou un bloc entier totalise { $sum }.
rules-only-at = Cela ne vaut que pour les contraintes de ce type qui commencent en { $cells }.
rules-givens = Les chiffres présents au début sont les chiffres de départ. Ils ne peuvent pas être modifiés.
rules-winning = Un chiffre qui enfreint une règle est en conflit. Vous gagnez quand la grille est pleine, sans aucun conflit.
rules-tip = Pour commencer, choisissez un chiffre et un bloc, et cherchez la seule case de ce bloc où le chiffre ne crée pas de conflit.
rules-killer-tip = Pour commencer, cherchez une cage dont la somme est très petite ou très grande : peu de combinaisons y parviennent.
hint-look = Regardez { $groups }.
hint-look-for = Dans { $groups }, cherchez ceci : { $techniques }.
hint-look-for-several = Commencez par { $groups }. Le prochain chiffre demande { $steps } étapes, qui utilisent : { $techniques }.
hint-look-for-cell = Commencez par { $groups }. Pour trouver { $cell }, il faut { $steps } { $steps ->
        [one] étape, qui utilise
       *[other] étapes, qui utilisent
    } : { $techniques }.
hint-clue = Regardez { $clues }.
hint-clue-for = Regardez { $clues } et cherchez ceci : { $techniques }.
hint-clue-for-several = Commencez par { $clues }. Le prochain chiffre demande { $steps } étapes, qui utilisent : { $techniques }.
hint-clue-for-cell = Commencez par { $clues }. Pour trouver { $cell }, il faut { $steps } { $steps ->
        [one] étape, qui utilise
       *[other] étapes, qui utilisent
    } : { $techniques }.
mistake-in = Il y a une erreur dans { $groups }.
mistake-in-entry = L’un de vos chiffres dans { $groups } est faux.
mistake-in-notes = Dans { $groups }, le bon chiffre manque aux notes d’une case.
wrong-entry = { $cell } ne vaut pas { $digit }. Effacez ce chiffre.
incompatible-entry = Aucune solution n’a un { $digit } en { $cell } avec les chiffres que vous avez déjà placés. Effacez-le.
invalid-input = { $cell } contient autre chose qu’un chiffre. Effacez cette case.
lost-note = Rien n’exclut le { $digit } de { $cell }. Remettez-le dans les notes.
review-deduced = Le { $digit } en { $cell } a été démontré ainsi : { $techniques }.
review-guess = Le { $digit } en { $cell } était un pari : il était juste, mais rien ne le prouvait encore.
review-mistake = Le { $digit } en { $cell } était une erreur.
review-helped = Le { $digit } en { $cell } a été trouvé avec de l’aide.
review-choice = Le { $digit } en { $cell } était un choix libre : un autre chiffre convenait aussi.
review-unjudged = Il serait trop long de dire ce qui prouvait le { $digit } en { $cell }.
refused-given = { $cell } contient un chiffre de départ, qui ne peut pas être modifié
refused-paused = la partie est en pause
refused-playing = les chiffres de départ sont déjà verrouillés
refused-won = la partie est déjà gagnée
refused-lost = la partie est perdue
refused-revealed = la solution a été affichée
refused-editing = les chiffres de départ sont encore en cours de saisie
refused-previewing = la solution est affichée ; recommencez pour modifier de nouveau les chiffres de départ
refused-undo = il n’y a rien à annuler
refused-redo = il n’y a rien à rétablir
refused-no-checkpoint = il n’y a pas de point de reprise antérieur
refused-no-mistake = il n’y a pas d’erreur dans la grille
refused-second-chance = seule une partie perdue à cause des erreurs a droit à une seconde chance
refused-no-hint = aucun indice n’est affiché pour cette position : demandez-en un d’abord
refused-unavailable-step = cette étape ne correspond pas à cette position : redemandez la liste des étapes
refused-not-over = seule une partie terminée peut être analysée
refused-solved = la grille est résolue : il ne reste qu’à la valider
refused-invalid-input = { $cell } contient une saisie non valide : effacez-la ou tapez un chiffre
refused-repeat = les chiffres de départ sont en conflit : { $first } et { $second } contiennent toutes deux un { $digit } dans { $group }
refused-repeat-in-box = les chiffres de départ sont en conflit : { $first } et { $second } contiennent toutes deux un { $digit } dans { $group }, en supposant des blocs de hauteur { $height } et de largeur { $width }
refused-sum = les chiffres de départ sont en conflit : avec ses chiffres, { $cage } en { $cell } ne peut pas totaliser { $sum }
refused-clue = les chiffres de départ sont en conflit : les chiffres en { $cell } enfreignent la contrainte { $clue } ({ $rule })
refused-no-solution = les chiffres de départ n’admettent aucune solution
refused-several-solutions = les chiffres de départ admettent plusieurs solutions
refused-size = la grille est en { $found }x{ $found }, alors que la taille demandée est { $asked }x{ $asked }
refused-variant = la variante { $variant } a été demandée, mais ni la grille ni la disposition n’en contient les régions, les cages ou les contraintes
refused-clues = la grille a des contraintes que ce programme n’a pas déclaré savoir dessiner : il doit activer SUDOKIT_OPTION_DRAWS_CLUES, ou draws_clues dans ses options
refused-empty-list = la liste n’a aucune grille de niveau { $level }
refused-grade-not-in-list = la liste n’a aucune grille de degré { $grade }
refused-in-list = ligne { $line } : { $detail }
refused-color = la couleur { $color } est hors limites : les couleurs vont de 1 à { $highest }
refused-system-clock = cette partie lit l’horloge du système : l’hôte ne peut fournir le temps que s’il l’annonce dès le début
data-foreign = les données ne sont pas de ce type, ou ne viennent pas de sudokit
data-truncated = les données sont endommagées : elles s’arrêtent trop tôt
data-checksum = les données sont endommagées : leur somme de contrôle ne correspond pas
data-inconsistent = les données sont endommagées : elles contiennent des valeurs impossibles
data-newer = les données sont dans la version { $version } du format, et demandent un sudokit plus récent
data-newer-feature = les données contiennent une règle, un réglage ou un autre élément qui demande un sudokit plus récent
data-clues = la partie a des contraintes que ce programme n’a pas déclaré savoir dessiner : il doit la charger avec SUDOKIT_OPTION_DRAWS_CLUES, ou draws_clues dans ses options

refused-out-of-budget = le budget de calcul a été épuisé avant d’obtenir une réponse
refused-cancelled = l’appel a été annulé

generate-own-rules = celles de votre disposition

generate-version = il n’existe pas de version { $version } du générateur : cette bibliothèque a la version 1
generate-givens = aucune grille n’a { $range } chiffres de départ : pour une solution unique, il en faut de { $fewest } à { $cells }
generate-symmetry = aucun motif de { $range } chiffres de départ n’a la symétrie « { $symmetry } »
generate-minimal = on ne connaît aucune grille minimale de plus de { $most } chiffres de départ
generate-too-full = une grille de { $givens } chiffres de départ est trop remplie pour être cotée { $rating }
generate-ratings = impossible de créer une grille cotée { $range } : pour le générateur, l’échelle n’a aucune valeur à cet endroit
generate-level = aucune grille de niveau { $level } n’est cotée { $range }
generate-technique = une grille dont la technique la plus difficile est « { $technique } » n’est jamais cotée { $range } : ne demandez ni niveau ni cote
generate-grade = aucune grille de degré { $grade } n’est cotée { $range } : demandez ce degré sans niveau, sans cote et sans technique
generate-cages-below-grade = ces cages sont de degré { $found } sans chiffres de départ, donc aucune grille qui les utilise n’atteint { $wanted }
generate-too-large-for-grade = les killers de degré { $grade } sont trop longs à vérifier au-delà de { $size }x{ $size } : demandez au plus le degré { $hardest }
generate-not-practised = il n’y a pas de grilles d’entraînement pour la technique « { $technique } »
generate-cages-too-easy = ces cages sont cotées { $rating } sans chiffres de départ, donc aucune grille qui les utilise n’atteint { $lowest }
generate-not-on-layout = la technique « { $technique } » ne sert à rien avec cette disposition : demandez la variante à laquelle elle appartient
generate-too-large-for-minimal = les grilles minimales sont trop longues à vérifier au-delà de { $size }x{ $size }
generate-too-large-for-extreme-killer = les killers extrêmes sont trop longs à vérifier au-delà de { $size }x{ $size }
generate-no-extra-houses = le générateur n’invente pas de zones supplémentaires : fournissez une disposition qui en contient
generate-no-clues = indiquez les contraintes à générer, par exemple thermometer, ou fournissez une disposition qui en contient
generate-too-large-for-extreme-clues = avec ces règles, les grilles extrêmes demanderaient des essais et erreurs au-delà de { $size }x{ $size }
generate-unsuited = la variante { $variant } { $why }
generate-disjoint-jigsaw = les groupes disjoints reposent sur les positions dans des blocs rectangulaires, qu’une grille irrégulière n’a pas
generate-clash = aucune grille { $size }x{ $size } ne respecte toutes ces règles à la fois : { $names }
generate-always-easy = une grille 4x4 classique est toujours facile : demandez ce niveau ou le degré 1, ou ajoutez une variante
generate-no-solution = aucune grille ne respecte toutes les règles de cette disposition
generate-no-grid-found = une longue recherche n’a trouvé aucune grille qui respecte toutes les règles de cette disposition
generate-no-puzzle-found = cette disposition n’a aucune grille de ce genre, ou trop peu pour en trouver une en { $tries } { $tries ->
        [one] essai
       *[other] essais
    } : demandez un autre niveau ou un autre degré, ou renoncez à une autre exigence
range = { $lowest } à { $highest }

symmetry-none = aucune
symmetry-half-turn = demi-tour
symmetry-quarter-turn = quart de tour
symmetry-mirror = miroir
symmetry-diagonal = diagonale

form-share-code = code de partage
bad-two-codes = il y en a deux : mettez-en un par ligne
bad-damaged-code = il est endommagé ou tronqué : copiez-le de nouveau en entier
bad-newer-code = il a été écrit par une version plus récente : faites la mise à jour pour le lire

read-line = ligne { $line } : { $fault }
read-no-puzzle = le texte ne contient aucune grille dans un format connu
read-unknown-format = { $text } est dans un format inconnu : aucune grille n’y a été trouvée
read-unknown-list = avec { $text } commence { $what }, dans un format inconnu : écrivez le sudoku sous forme de grille, ou en JSON
read-unknown-xml = <{ $root }> est un format inconnu : il ne contient ni partie d’Open Sudoku ou de KSudoku, ni une de nos images
read-only-solution = ceci contient une solution, mais aucune grille à résoudre dans un format connu
read-only-regions = ceci est un plan de régions irrégulières sans grille : écrivez les deux sous la forme chiffres|régions
read-second-puzzle = une deuxième grille commence ici, alors qu’une seule était attendue
read-cut-short = ceci annonce { $announced } { $announced ->
        [one] grille
       *[other] grilles
    }, mais la suite n’en contient que { $found }
read-not-text = impossible de lire ceci comme du texte : c’est { $what }
read-lfs-pointer = ceci est un pointeur Git LFS, et non le fichier lui-même : lancez `git lfs pull`
read-too-large = cette grille est en { $size }x{ $size }, mais la plus grande taille prise en charge est 25x25
read-overlapping = ce sont des grilles qui se chevauchent, comme dans un samouraï, et elles ne sont pas prises en charge
read-rounded-number = un tableur a transformé la grille en un nombre, { $number } : importez sa colonne en tant que texte
read-short-number = { $found } { $found ->
        [one] case trouvée
       *[other] cases trouvées
    }, mais une grille en a 81 : un tableur a peut-être supprimé ses zéros de tête
read-spreadsheet-error = { $symbol } en { $cell } est une erreur de tableur, et non une case
read-too-long = { $part } dépasse la limite de { $limit } octets
read-too-deep = ce document a plus de { $limit } niveaux d’imbrication
read-stray = { $text } n’est pas une grille : commencez un commentaire par #
read-symbol = { $symbol } en { $cell } n’est pas une case : écrivez un chiffre de 1 à { $size }, ou . pour une case vide
read-cell-count = { $found } { $found ->
        [one] case trouvée
       *[other] cases trouvées
    }, mais une grille en a { $expected }
read-row-length = { $found } { $found ->
        [one] case trouvée
       *[other] cases trouvées
    }, mais une ligne en a { $size }
read-row-count = la grille qui commence ici a { $rows }, mais il lui en faut { $size }
read-malformed = { $what } non valide : { $reason }
read-unsupported-rule = la règle « { $rule } » n’est pas prise en charge, et sans l’une de ses règles, ce serait une autre grille
read-mistaken-boxes = les chiffres de départ sont en conflit dans les blocs { $height }x{ $width } supposés, de hauteur { $height } et de largeur { $width }, mais ont une solution unique dans des blocs de hauteur { $width } et de largeur { $height } : tracez les bordures, ou écrivez la grille en JSON avec "regions"
read-lacks-variant = la grille ne dit pas où s’appliquent les règles de sa variante { $variant } : écrivez-la en JSON
read-unsupported-format = ceci n’est pas pris en charge : { $what }
read-needs-server = le lien ne contient pas sa grille, et il faudrait un serveur pour la lire : collez la grille
read-left-out = la lecture de ce format ({ $what }) est absente de cette version : activez la fonctionnalité `formats`
read-not-basic = lecture impossible ({ $what }) : { $why }
read-perhaps-not-basic = { $fault }. Si ce n’est pas une erreur : { $why }
read-one-row = 1 ligne
read-rows = { $count } { $count ->
        [one] ligne
       *[other] lignes
    }
read-only-basic = la version réservée aux jeux ne lit que les lignes, les grilles, les codes de partage et le JSON de sudokit, et les autres formats demandent la version complète

read-companion-board = une grille qui dépend d’une autre
unread-in-this-build = { $what } (que cette version ne sait pas lire)

unread-blanks = le mélange de { $first } et de { $other } pour les cases vides
other-format-candidates = une ligne de 729 candidats

outcome-no-solution = n’a pas de solution
outcome-several-solutions = a plusieurs solutions
outcome-other-solution = a une autre solution que celle qui l’accompagne
outcome-full = est entièrement remplie, et n’est donc peut-être que la solution
outcome-interrupted = n’a pas été résolue, car { $why }
read-doubt = { $what } : cela représente peut-être { $meaning }, et la grille telle qu’elle a été lue { $outcome } ; { $advice }

unread-regions = le plan des régions

starts-unordered-cells = une suite de cases qui ne sont pas dans l’ordre de lecture
unread-marks = les marques de certaines cases

unread-flag = l’indicateur { $flag }

other-format-ipuz = un jeu ipuz qui n’est pas un sudoku
other-rule-operator = cage avec { $operator }
other-rule-cage-without-sum = cage sans somme
bad-zone = une zone ou une cage ne tient pas dans la grille

form-killer-code = code de killer

form-ksudoku = sauvegarde KSudoku
bad-element = il manque { $key } dans l’élément { $element }
bad-group-count = il y a trop de groupes
other-format-three-dimensions = une grille en trois dimensions
bad-history = l’historique précède la grille
bad-move-off-board = un coup est hors de la grille

other-format-gnome-save = une partie enregistrée de GNOME Sudoku
form-ipuz = ipuz

other-format-open-sudoku = cette version des cases d’Open Sudoku
form-open-sudoku = partie Open Sudoku
bad-open-sudoku-cell = une case n’est pas de la forme value|notes|editable

bad-direction = { $name } n’est pas une direction
bad-copy = une copie a plus ou moins de cases que son original
other-rule-negative = { $rule } en contrainte négative

unread-parity = la parité de certaines cases
unread-given-marks = les notes fournies au départ
unread-drawing = le dessin d’un élément { $key }

unread-fog = le brouillard
unread-colors = la couleur de certaines cases
unread-cage = le dessin d’une cage
other-rule-no-region = case hors de toute région
other-format-not-square = une grille qui n’est pas carrée
other-format-repeats = une grille dont les lignes et les colonnes peuvent répéter un chiffre
form-link = lien
bad-cell = { $name } n’est pas une case de la grille
bad-missing = il manque { $key }
bad-part = dans { $name }, { $reason }

unread-unfinished-clue = une contrainte « { $rule } » inachevée
bad-clue-count = il y a plus de { $most } contraintes
bad-bulb = une ligne ne part pas de son bulbe
bad-outside-clue = la contrainte en { $place } ne désigne aucune case

other-rule-global-entropy = entropie globale
other-rule-look-and-say-cages = cages look-and-say
other-rule-sequence-lines = lignes de suite arithmétique
other-rule-lockout-lines = lignes d’exclusion (lockout)
other-rule-double-arrows = doubles flèches
other-rule-numbered-rooms = chambres numérotées
other-rule-row-indexers = index de ligne
other-rule-column-indexers = index de colonne
other-rule-custom-constraint = contrainte personnalisée
unread-line = le dessin d’une ligne
unread-symbol = le dessin d’un symbole
unread-drawn-clue = une contrainte qui n’est que dessinée
other-rule-type = contrainte de type { $number }
other-rule-negative-dots = contrainte négative valable même sur les points de l’autre couleur
other-rule-slow-thermometers = thermomètres lents
unread-branching-line = une ligne « { $rule } » qui se ramifie
other-rule-one-region-sum = une seule somme pour tous les passages d’une ligne dans une région
bad-place = { $place } est hors de la grille
other-rule-partly-negative = { $rule } en contrainte négative pour certaines valeurs seulement
other-rule-own-groups = lignes ayant leurs propres groupes de chiffres

other-format-digits = une grille dont les chiffres ne vont pas de 1 à sa taille
other-rule-second-regions = second jeu de régions

unread-drawing-under = le dessin sous { $key }
unread-pencil-marks = les notes
other-format-region-size = une grille dont les régions n’ont pas la taille des lignes

bad-state = il manque des chiffres de départ dans { $section }
form-sdk = fichier .sdk

other-format-solo-seed = une graine aléatoire de Solo (contrairement à son identifiant de partie)
form-solo-id = identifiant Solo
bad-no-givens = il manque les chiffres de départ
bad-no-regions = il manque les régions
bad-no-cages = il manque les cages
bad-no-sums = il manque les sommes
bad-sums = il faut exactement une somme par cage
bad-extra-parts = il y a plus d’éléments que les paramètres n’en prévoient
bad-symbol = { $symbol } n’a pas sa place dans une grille
bad-walls = les cloisons ne correspondent pas à la grille

form-solo-save = sauvegarde Solo
other-format-not-solo = une sauvegarde d’un jeu de Simon Tatham autre que Solo
bad-state-position = STATEPOS n’est pas un nombre
bad-move = un coup ne correspond pas à la grille

form-links = liens

other-format-penpa = un lien Penpa
other-format-site = un lien vers ce site
other-format-old-sudokuwiki = l’ancien lien de SudokuWiki avec candidats

unread-value = une autre valeur ({ $fault })

other-format-gnome-share = une chaîne de partage de GNOME Sudoku
starts-map = un plan des régions d’une grille irrégulière ou des cages d’un killer

bad-row = aucun champ de { $row } n’est une grille
form-row = ligne

unread-grid-below = la grille de marques ci-dessous

form-line = ligne
bad-groups = les groupes de cases n’ont pas tous la même longueur

unread-candidates = les candidats

starts-number-lines = une liste de nombres, comme la liste des cages d’un killer ou un chiffre de départ par ligne

starts-cage-map = un plan des cages d’un killer

bad-cut-short = le contenu est tronqué
bad-no-data = une partie n’a pas de données

form-hodoku = ligne HoDoKu
bad-deleted-candidate = { $item } n’est pas un candidat supprimé : écrivez son chiffre, sa ligne et sa colonne, comme dans 436
bad-last-candidate = { $item } supprime le dernier candidat de sa case

starts-numbers = une liste de nombres, comme la liste des cages d’un killer ou les places des chiffres de départ

form-json = JSON
bad-type = il faut { $what }, et non { $found }
json-array = un tableau
json-object = un objet
bad-key-twice = la clé { $key } figure deux fois
json-number = un nombre entier

bad-no-kind = une règle n’a pas de "kind"
bad-no-cells = une cage n’a pas de "cells"
bad-no-sum = une cage n’a pas de "sum" : indiquez null si elle ne doit pas en avoir
bad-position = "position" n’est pas une ligne HoDoKu
bad-position-givens = "position" a d’autres chiffres de départ
bad-color = il n’y a pas de couleur { $color } : les couleurs vont de 1 à 32

this-puzzle = cette grille

meaning-overlap = des grilles qui se chevauchent
meaning-regions = les régions d’une grille irrégulière, qui n’ont pas été lues
meaning-cages = la liste des cages d’un killer, qui n’a pas été lue
meaning-extra-houses = des zones supplémentaires, qui n’ont pas été lues
meaning-map = d’autres zones que celles d’une grille irrégulière
meaning-clues = des contraintes
meaning-rule = une règle qui n’a pas été lue
advice-variant = ajoutez la variante avec --variant { $name }, ou dans les options de la partie
advice-json = écrivez la grille en JSON avec { $keys }
advice-overlap = ces grilles ne sont pas prises en charge
advice-unsupported = cette règle n’est pas prise en charge
advice-regions = écrivez la grille sous la forme chiffres|régions, ou en JSON avec "regions"
advice-cages = écrivez la grille en JSON avec "cages", chacune ayant une "sum" et des "cells" numérotées à partir de 0
advice-candidates = seuls les chiffres de départ sont pris en charge comme données
advice-unknown = ajoutez une règle valable pour toute la grille avec --variant, et toute autre règle en JSON

bad-borders = les bordures ne délimitent pas des blocs égaux, et une grille irrégulière demande du JSON
form-grid = grille

unread-map-above = le plan ci-dessus

this-document = ce document
form-utf-16 = UTF-16
file-zip = une archive zip, ou un classeur à enregistrer en CSV
file-gzip = une archive gzip
file-pdf = un PDF
file-picture = une image
file-binary = du binaire, ou de l’UTF-16 sans indicateur d’ordre des octets

this-line = cette ligne
form-xml = XML
starts-cage-list = la liste des cages d’un killer
other-format-latin-square = un carré latin (sans blocs)
bad-damaged = le contenu est endommagé ou tronqué
bad-number = une case n’est pas un nombre
bad-no-puzzle = aucune grille n’y figure
bad-no-game-id = aucun identifiant de partie n’y figure
form-link-of = lien { $site }
bad-lacks = il manque { $part }

write-cannot-hold = le format { $format } ne peut pas contenir { $rule } : utilisez json ou svg
write-cannot-hold-clue = le format { $format } ne peut pas contenir la règle « { $rule } » de cette grille : utilisez json ou code
write-code-too-long = le code de la grille serait trop long pour être relu : utilisez json
write-cannot-hold-progress = le format { $format } ne peut pas contenir { $progress } : n’écrivez que les chiffres de départ, ou utilisez code
write-bad-address = { $address } n’est pas l’adresse d’une page : il faut un schéma tel que https:, et aucun espace
write-left-out = le format { $format } est absent de cette version : utilisez la version complète, avec la fonctionnalité `formats`
lost-cages = de cages
lost-diagonals = de diagonales
lost-extra-houses = de zones supplémentaires
lost-regions = de régions irrégulières
lost-size = une taille autre que 9x9
lost-boxes = de blocs de cette forme
lost-entries = les chiffres saisis
lost-colors = de couleurs
lost-notes = de notes
