### sudokit in Spanish, for Spain and Latin America alike.
### Model-translated from en.ftl, and not reviewed by a native speaker.

# No forms are used. Every group and every noun- word is feminine, so none contracts with "a" or "de".
# Clues and lists of candidates may start with "el", so neither of those words comes before them.

language-code = es

list-comma = { ", " }
list-and = { " y " }
list-or = { " o " }
list-then = { ", luego " }
list-wide-and = { ", y " }
list-clauses = { "; " }
list-sentences = { " " }

cell-name = f{ $row }c{ $column }
noun-region = región
group-region = la región { $number }
group-regions = las regiones { $numbers }
noun-box = caja
group-box = la caja { $number }
group-boxes = las cajas { $numbers }
noun-column = columna
group-column = la columna { $number }
group-columns = las columnas { $numbers }
noun-row = fila
group-row = la fila { $number }
group-rows = las filas { $numbers }
noun-diagonal = diagonal
group-diagonal = la diagonal { $number }
group-diagonals = las diagonales { $numbers }
noun-window = ventana
group-window = la ventana { $number }
group-windows = las ventanas { $numbers }
noun-extra-house = unidad extra
group-extra-house = la unidad extra { $number }
group-extra-houses = las unidades extra { $numbers }
noun-cage = jaula
group-cage = la jaula { $number }
group-cages = las jaulas { $numbers }
variant-diagonal = Diagonal
variant-windoku = Windoku
variant-jigsaw = Irregular
variant-killer = Killer
variant-extra-house = Unidades extra
variant-clues = Restricciones
variant-disjoint = Grupos disjuntos

fault-off-board = tiene la casilla { $cell }, que está fuera del tablero: las casillas se numeran de 0 a { $last }
fault-cell-count = tiene { $found } { $found ->
        [one] casilla
       *[other] casillas
    }, pero necesita { $needed }
fault-twice = incluye { $cell } dos veces
fault-gap = está cortada: { $first } y { $second } no se tocan
fault-apart = está entre { $first } y { $second }, que no son contiguas
fault-place = debe estar en { $place }
fault-no-value = necesita un valor
fault-needless = no admite { $what }
fault-value = tiene el valor { $value }, pero solo admite de { $least } a { $most }
fault-digit = tiene el número { $digit }, pero los del tablero van del 1 al { $size }
fault-impossible = no puede cumplirse con números del 1 al { $size }

needless-cells = casillas
needs-two-or-more = 2 o más
needs-one-or-more = 1 o más
needs-two = 2
needs-four = 4
place-corner = las cuatro casillas que rodean un vértice
place-row-or-column = una fila o columna entera, en orden
place-diagonal = una diagonal de borde a borde, en orden

needless-value = ningún valor
needless-digits = números

limit-clues = restricciones
limit-clue-cells = casillas en sus restricciones
limit-clue-digits = números en sus restricciones
limit-extra-houses = unidades extra

layout-size = el tamaño { $size } está fuera de rango: los tamaños van de 4 a 25
layout-box-height = un tablero de { $size }x{ $size } no puede dividirse en cajas de { $height } de alto
layout-no-boxes = un tablero de { $size }x{ $size } no tiene cajas rectangulares, así que necesita regiones irregulares
layout-no-windows = un tablero de { $size }x{ $size } no tiene cajas rectangulares, así que no tiene ventanas
layout-map-length = el mapa de regiones tiene { $found } { $found ->
        [one] casilla
       *[other] casillas
    }, pero el tablero tiene { $expected }
layout-no-region = { $cell } no está en ninguna región
layout-off-board = { $group } tiene la casilla { $cell }, que está fuera del tablero: las casillas se numeran de 0 a { $last }
layout-twice = { $group } incluye { $cell } dos veces
layout-house-size = { $group } tiene { $found } { $found ->
        [one] casilla
       *[other] casillas
    }, pero necesita { $size }
layout-overlap = { $group } se superpone con { $other } en { $cell }
layout-cage-size = la jaula { $number } tiene { $found } casillas, pero solo puede tener de 1 a { $size }
layout-sum = la jaula { $number }, en { $start }, no puede sumar { $sum }: sus casillas suman de { $least } a { $most }
layout-too-many = un diseño tiene como máximo { $most } { $what }
layout-unknown-rule = la restricción { $number } es del tipo { $kind }, una regla que sudokit no conoce
layout-clue = la restricción { $number } ({ $kind }) { $fault }
layout-fixed = un diseño ya trae cada { $part }
layout-value = solo las jaulas tienen suma; una { $part } no la tiene
layout-unfinished = el sudoku irregular solo tiene { $found } de sus { $size } regiones: { $cell } no está en ninguna
layout-none-chosen = no se indicó ninguna casilla de la { $part } que hay que quitar
layout-not-in = { $cell } no está en ninguna { $part }
layout-not-in-one = ninguna { $part } contiene a la vez { $cell } y todas las demás casillas
layout-no-clue = el tablero no tiene esa restricción del tipo { $kind }
layout-other-value = la { $part } de { $cell } no tiene la suma { $value }

rule-name-arrow = Flecha
rule-noun-arrow = la flecha
rule-arrow = Los números de una flecha suman el número de su círculo. Si el círculo es alargado, sus cifras se leen como un solo número.
rule-idea-arrow = Los números situados en { $clue } suman el número de su círculo.
lesson-rule-arrow = Pregúntate cuál es la suma mínima de una flecha. Tres casillas de una misma caja deben ser distintas, así que suman al menos 1+2+3, y el círculo es 6 o más. El círculo tampoco puede ser muy alto, por lo que una flecha larga solo lleva números bajos.
fault-arrow-no-shaft = no tiene ninguna casilla fuera de su círculo
fault-arrow-pill = tiene un círculo alargado que no es recto

rule-name-between = Línea de intervalo
rule-noun-between = la línea de intervalo
rule-between = Cada número de una línea de intervalo es mayor que el de uno de sus círculos y menor que el del otro.
rule-idea-between = En { $clue }, cada número está estrictamente entre los de los dos círculos.
lesson-rule-between = El número más bajo y el más alto nunca van en una línea de intervalo, solo en sus círculos. Si varias casillas de la línea se ven entre sí, los valores de los círculos tienen que separarse más. Averigua qué círculo es el bajo, y la línea funcionará casi como un termómetro.

rule-name-cage = Jaula sin suma
rule-noun-cage = la jaula sin suma
rule-cage = En una jaula de línea discontinua no se repite ningún número, aunque no tenga suma.
rule-idea-cage = En una jaula no se repite ningún número.
lesson-rule-cage = Las casillas de una jaula sin suma se ven entre sí, como las de una unidad, pero la jaula no tiene por qué contener todos los números. Busca una casilla suya que sobresalga de una caja: su número debe estar en algún lugar del resto de esa caja.

rule-name-anti-knight = Anticaballo
rule-noun-anti-knight = la regla anticaballo
rule-anti-knight = Dos casillas separadas por un salto de caballo nunca llevan el mismo número.
rule-idea-anti-knight = Las casillas separadas por un salto de caballo llevan números distintos.
lesson-rule-anti-knight = Un número también queda excluido de las casillas que están a un salto de caballo, que pueden ser hasta ocho, así que revísalas siempre que busques sus posiciones. Si un número tiene dos o tres posiciones en una caja, busca una casilla que las vea todas, en línea o de un salto.
rule-name-anti-king = Antirrey
rule-noun-anti-king = la regla antirrey
rule-anti-king = Dos casillas que se tocan por una esquina nunca llevan el mismo número.
rule-idea-anti-king = Las casillas que se tocan por una esquina llevan números distintos.
lesson-rule-anti-king = La regla antirrey solo importa entre cajas distintas. Si un número debe ir en una de unas pocas casillas junto a un borde, no puede ir en las casillas del otro lado que las tocan todas.

rule-name-clone = Clon
rule-noun-clone = el clon
rule-clone = Dos zonas con el mismo sombreado llevan los mismos números en las mismas posiciones.
rule-idea-clone = Las dos zonas que forman { $clue } llevan los mismos números en las mismas posiciones.
lesson-rule-clone = Trata una casilla de un clon y su gemela como una sola casilla que está en dos lugares. Pierde todo lo que se ve desde cualquiera de los dos, y un número que no puede ir en una zona tampoco puede ir en la otra.
needs-two-halves = dos mitades de igual longitud

rule-name-entropic = Línea entrópica
rule-noun-entropic = la línea entrópica
rule-entropic = En una línea entrópica, de color salmón, tres casillas seguidas siempre llevan un número del tercio bajo, uno del tercio medio y uno del tercio alto.
rule-idea-entropic = En { $clue }, tres casillas seguidas siempre llevan un número bajo, uno medio y uno alto, así que los tres tipos se repiten en el mismo orden.
lesson-rule-entropic = En un 9x9, considera bajos del 1 al 3, medios del 4 al 6 y altos del 7 al 9. En una línea entrópica, el tipo se repite cada tres casillas. Reparte primero las casillas en tres grupos, y solo después pregúntate qué número lleva cada una.
fault-entropic-size = necesita un tablero cuyos números puedan repartirse en tres tercios iguales

rule-name-greater-than = Mayor que
rule-noun-greater-than = el signo
rule-greater-than = Un signo entre dos casillas apunta al menor de sus números.
rule-idea-greater-than = { CAPITAL($clue) } apunta al número menor.
lesson-rule-greater-than = Sigue los signos de casilla en casilla, como harías con un termómetro. El número más bajo de una unidad nunca está en el lado abierto de un signo, y el más alto nunca está en la punta, así que busca primero las posiciones de esos dos.

rule-name-difference = Punto blanco
rule-noun-difference = el punto blanco
rule-difference = Los números a ambos lados de un punto blanco difieren en { $value }.
rule-idea-difference = Los números unidos por { $clue } difieren en { $value }.
lesson-rule-difference = Un número junto a un punto blanco deja a su vecino dos opciones como máximo. Con la diferencia habitual de 1, un lado es impar y el otro par. Varios puntos seguidos en una misma unidad forman una serie que sube o baja de principio a fin.
rule-name-ratio = Punto negro
rule-noun-ratio = el punto negro
rule-ratio = De los números a ambos lados de un punto negro, uno es { $value } veces el otro.
rule-idea-ratio = De los números unidos por { $clue }, uno es { $value } veces el otro.
lesson-rule-ratio = En un 9x9, un punto negro solo admite 1 y 2, 2 y 4, 3 y 6, o 4 y 8. Por eso el 5, el 7 y el 9 nunca están junto a uno. Dos puntos seguidos en una misma unidad dan 1, 2, 4 o bien 2, 4, 8.
rule-name-non-consecutive = No consecutivo
rule-noun-non-consecutive = la regla de no consecutivos
rule-non-consecutive = Dos casillas que comparten un lado nunca llevan números consecutivos.
rule-idea-non-consecutive = Dos casillas que comparten un lado nunca llevan números consecutivos.
lesson-rule-non-consecutive = Un número excluye al anterior y al siguiente de las cuatro casillas vecinas. Los candidatos también lo hacen: una casilla que es 4 o 5 excluye ambos de sus vecinas. Y si el 5 de una caja está en una de dos casillas vecinas, ninguna de ellas es 4 ni 6.
rule-name-negative-difference = Todos los puntos blancos a la vista
rule-noun-negative-difference = la regla de que se muestran todos los puntos blancos
rule-negative-difference = Si dos casillas comparten un lado sin punto, sus números no difieren en { $value }.
rule-idea-negative-difference = Dos números vecinos sin un punto entre ellos no difieren en { $value }.
lesson-rule-negative-difference = Cuando se muestran todos los puntos blancos, un borde sin punto también da información. Cada vez que coloques un número, elimina de cada casilla vecina sin punto los números que un punto blanco permitiría.
rule-name-negative-ratio = Todos los puntos negros a la vista
rule-noun-negative-ratio = la regla de que se muestran todos los puntos negros
rule-negative-ratio = Si dos casillas comparten un lado sin punto, ninguno de sus números es { $value } veces el otro.
rule-idea-negative-ratio = De dos números vecinos sin un punto entre ellos, ninguno es { $value } veces el otro.
lesson-rule-negative-ratio = Cuando se muestran todos los puntos negros, un borde sin punto también da información. Cada vez que coloques un número, elimina su mitad y su doble de cada casilla vecina sin punto.
variant-kropki = Kropki

rule-name-little-killer = Little Killer
rule-noun-little-killer = la diagonal Little Killer
rule-little-killer = Un número con una flecha inclinada es la suma de la diagonal que señala la flecha. En ella pueden repetirse números.
rule-idea-little-killer = Los números situados en { $clue } suman { $value }.
lesson-rule-little-killer = Empieza por las diagonales cortas y por las sumas muy altas o muy bajas. En una diagonal Little Killer pueden repetirse números, pero no dentro de una misma caja. Calcula, pues, el mínimo y el máximo que pueden sumar sus casillas en cada caja.

rule-name-maximum = Máximo
rule-noun-maximum = la regla de los máximos
rule-maximum = Una casilla sombreada con signos que apuntan hacia fuera es mayor que cada casilla a la que apuntan.
rule-idea-maximum = Un máximo es mayor que cada casilla a la que apuntan sus signos.
lesson-rule-maximum = Ninguna casilla vecina de un máximo lleva el número más alto. El máximo debe superar a todas esas vecinas, así que, si varias se ven entre sí, no puede ser bajo.
rule-name-minimum = Mínimo
rule-noun-minimum = la regla de los mínimos
rule-minimum = Una casilla sombreada con signos que apuntan hacia dentro es menor que cada casilla desde la que apuntan.
rule-idea-minimum = Un mínimo es menor que cada casilla desde la que apuntan sus signos.
lesson-rule-minimum = Ninguna casilla vecina de un mínimo lleva el número más bajo. El mínimo debe quedar por debajo de todas esas vecinas, así que, si varias se ven entre sí, no puede ser alto.
variant-min-max = Mínimos y máximos

rule-name-modular = Línea modular
rule-noun-modular = la línea modular
rule-modular = En una línea modular, turquesa o roja, { $value } casillas seguidas siempre llevan números que dan restos distintos al dividirlos entre { $value }.
rule-idea-modular = En { $clue }, { $value } casillas seguidas siempre dan restos distintos al dividir entre { $value }, así que los restos se repiten en el mismo orden.
lesson-rule-modular = En un 9x9, una línea modular reparte los números en 147, 258 y 369, y el tipo se repite cada tres casillas. Un solo número te dice el tipo de un tercio de la línea. En una línea de paridad hay dos tipos: pares e impares.

rule-name-odd = Impar
rule-noun-odd = la regla de las casillas impares
rule-odd = Una casilla con un círculo gris lleva un número impar.
rule-idea-odd = Una casilla con un círculo gris es impar.
lesson-rule-odd = Cuenta los círculos grises de una unidad. Cuando haya tantos como números impares le falten, todas sus demás casillas vacías serán pares.
rule-name-even = Par
rule-noun-even = la regla de las casillas pares
rule-even = Una casilla con un cuadrado gris lleva un número par.
rule-idea-even = Una casilla con un cuadrado gris es par.
lesson-rule-even = Cuenta los cuadrados grises de una unidad. Un 9x9 solo tiene cuatro números pares, así que, con cuatro cuadrados en una unidad, todas sus demás casillas son impares.
variant-odd-even = Par-impar

rule-name-palindrome = Palíndromo
rule-noun-palindrome = el palíndromo
rule-palindrome = Los números de una línea gris sin bulbo se leen igual desde ambos extremos.
rule-idea-palindrome = En { $clue }, los números se leen igual desde ambos extremos.
lesson-rule-palindrome = Empareja la primera casilla de un palíndromo con la última, la segunda con la penúltima, y así sucesivamente. Las dos de cada pareja llevan el mismo número, así que cada una pierde todo lo que ve la otra.

rule-name-quadruple = Cuádruple
rule-noun-quadruple = el cuádruple
rule-quadruple = Todos los números de un círculo situado en un vértice aparecen en las cuatro casillas que lo rodean.
rule-idea-quadruple = Las cuatro casillas que rodean { $clue } contienen todos los números que este indica.
lesson-rule-quadruple = Cada número de un cuádruple tiene cuatro posiciones como máximo. Si una de sus dos filas o columnas ya lo tiene, va en la otra, y queda excluido del resto de esa línea. Si se indican cuatro números, las casillas no llevan ningún otro.
fault-quadruple-digits = debe indicar de 1 a 4 números
fault-quadruple-repeats = indica un número tres veces, pero sus casillas están en dos filas

rule-name-region-sum = Línea de suma por región
rule-noun-region-sum = la línea de suma por región
rule-region-sum = Los bordes de las cajas cortan una línea azul de suma por región en tramos que suman todos lo mismo.
rule-idea-region-sum = En { $clue }, el tramo de cada caja suma lo mismo.
lesson-rule-region-sum = Compara el tramo más largo de una línea de suma por región con el más corto. Tres casillas de una caja suman al menos 6, así que un tramo de una sola casilla será 6 o más, y las tres serán bajas. Cuando conozcas la suma, cada tramo será una pequeña jaula.

rule-name-renban = Renban
rule-noun-renban = la línea renban
rule-renban = Una línea renban, de color rosa, lleva una serie de números consecutivos, en cualquier orden y sin repetir.
rule-idea-renban = En { $clue }, los números forman una serie sin huecos, en algún orden.
lesson-rule-renban = Anota las series que podría llevar una línea renban y busca los números que están en todas. En un 9x9, cinco casillas siempre incluyen un 5, así que una casilla que ve toda la línea no es 5. Un número en la línea obliga a los demás a estar cerca de su valor.

rule-name-sandwich = Sándwich
rule-noun-sandwich = el sándwich
rule-sandwich = Un número sin marco fuera del tablero es la suma de los números que hay entre el 1 y el { $size } en su fila o columna.
rule-idea-sandwich = En { $clue }, los números que hay entre los dos panes, el 1 y el { $size }, suman { $value }.
lesson-rule-sandwich = Busca los panes de un sándwich antes que el relleno. La suma te dice cuántas casillas puede haber entre ellos: un 0 los pone juntos, y una suma alta los empuja hacia los extremos. Marca las casillas que no pueden ser un pan.

rule-name-skyscraper = Rascacielos
rule-noun-skyscraper = la línea de rascacielos
rule-skyscraper = Un número en un cuadrado fuera del tablero indica cuántos números se ven desde ese lado, si cada uno tapa a todos los menores que tiene detrás.
rule-idea-skyscraper = En { $clue }, hay exactamente { $value } { $value ->
        [one] número mayor
       *[other] números mayores
    } que todos los anteriores.
lesson-rule-skyscraper = Un 1 de rascacielos pone en primer lugar el número más alto. Un valor mayor aleja los números altos, como hace un termómetro: para ver cuatro, el más alto no puede estar en las tres primeras casillas.

rule-name-table = Regla especial
rule-noun-table = la regla especial
rule-table = Las casillas con cuadraditos enlazados siguen una regla especial, que solo permite en ellas ciertas combinaciones de números.
rule-idea-table = Una regla especial solo permite ciertas combinaciones de números en estas casillas.
lesson-rule-table = Una regla especial enumera las formas de rellenar sus casillas. Tacha cada forma que use un número que su casilla ya ha perdido. Puedes eliminar todo candidato que no esté en ninguna de las formas restantes.
fault-table-rows = necesita al menos una fila de números, con un número por casilla

rule-name-thermometer = Termómetro
rule-noun-thermometer = el termómetro
rule-thermometer = Los números crecen a lo largo de un termómetro gris, desde el bulbo hasta la punta.
rule-idea-thermometer = En { $clue }, los números van creciendo, así que cada casilla tiene un mínimo y un máximo.
lesson-rule-thermometer = Cada casilla de un termómetro debe dejar margen para las anteriores y las siguientes. Con cinco casillas en un 9x9, el bulbo va de 1 a 5, la siguiente de 2 a 6, y así sucesivamente. Un número colocado reduce el margen a ambos lados, así que empieza por el termómetro más largo.

rule-name-whisper = Línea de susurros
rule-noun-whisper = la línea de susurros
rule-whisper = En una línea de susurros, verde o naranja, los números vecinos difieren al menos en { $value }.
rule-idea-whisper = En { $clue }, los números vecinos difieren al menos en { $value }, así que uno bajo necesita vecinos altos, y uno alto, vecinos bajos.
lesson-rule-whisper = En un 9x9 con diferencia de 5, ninguna casilla de la línea es 5, y los números bajos y altos se alternan. Un solo número te dice, pues, qué casillas son altas. El 4 solo puede ir junto al 9, y el 6 junto al 1, así que ninguno cabe entre dos casillas que se ven entre sí.

rule-name-x-sum = Suma X
rule-noun-x-sum = la suma X
rule-x-sum = Un número en un círculo fuera del tablero es la suma de los X primeros números desde ese lado, donde X es el primero de ellos.
rule-idea-x-sum = En { $clue }, el primer número dice cuántas casillas suman { $value }.
lesson-rule-x-sum = Pregúntate cuál puede ser el primer número de una suma X. Cuenta para la suma, y los que le siguen deben ser todos distintos, así que casi todas las opciones se pasan o se quedan cortas. Cuando lo conozcas, esas casillas serán una jaula.

rule-name-xv = X o V
rule-noun-xv = la X o V
rule-xv = Los números a ambos lados de una X suman 10, y a ambos lados de una V suman 5.
rule-idea-xv = Los números unidos por { $clue } suman { $value }.
lesson-rule-xv = Una V es 1 y 4, o 2 y 3. Una X tiene un número menor que 5 y otro mayor, y nunca un 5. Cuenta, pues, los números bajos de una unidad: dos V agotan los cuatro.
rule-name-negative-xv = Todas las X y V a la vista
rule-noun-negative-xv = la regla de que se muestran todas las X y V
rule-negative-xv = Si dos casillas comparten un lado sin X ni V, sus números no suman ni 10 ni 5.
rule-idea-negative-xv = Dos números vecinos sin X ni V entre ellos no suman ni 10 ni 5.
lesson-rule-negative-xv = Cuando se muestran todas las X y V, un borde sin ninguna también da información. Un 3, por ejemplo, excluye el 2 y el 7 de cada casilla vecina sin letra.
fault-xv-value = debe tener el valor 10, para una X, o 5, para una V

rule-name-zipper = Cremallera
rule-noun-zipper = la cremallera
rule-zipper = En una cremallera, de color lavanda, todas las parejas de números a igual distancia del centro suman lo mismo. Si hay un número justo en el centro, es esa suma.
rule-idea-zipper = En { $clue }, todas las parejas de números a igual distancia del centro suman lo mismo, y esa suma es el número central, si lo hay.
lesson-rule-zipper = El número central de una cremallera es mayor que todos los demás de la línea, así que el más alto solo puede ir ahí. Muchas parejas que se ven entre sí exigen una suma alta, ya que cada una la forma de un modo distinto.

full-house = { $cell } es la última casilla vacía de { $house }, así que lleva el número que falta: el { $digit }.
hidden-single = En { $house }, al { $digit } solo le queda una posición, así que { $cell } es { $digit }.{ $if_crossed_out }{ $if_barred }{ $if_blockers }
    .if_crossed_out = { " " }Ese número ya se descartó en { $crossed_out }.
    .if_barred = { " " }Queda excluido de { $barred } por { $clues }.
    .if_blockers = { " " }Las demás casillas vacías de esa unidad están bloqueadas por { $blockers }.
hidden-single-by-sum = En { $cages }, el { $digit } no encajaría en la suma. Así, solo le queda una posición en { $house }, por lo que { $cell } es { $digit }.{ $if_crossed_out }{ $if_barred }{ $if_blockers }
    .if_crossed_out = { " " }Ese número ya se descartó en { $crossed_out }.
    .if_barred = { " " }Queda excluido de { $barred } por { $clues }.
    .if_blockers = { " " }Las demás casillas vacías de esa unidad están bloqueadas por { $blockers }.
naked-single = En { $cell } están descartados todos los números menos el { $digit }, así que es { $digit }.{ $if_crossed_out }{ $if_barred }{ $if_blockers }
    .if_crossed_out = { " " }Ya había perdido { $crossed_out-count ->
            [one] el
           *[other] los candidatos
        } { $crossed_out }.
    .if_barred = { " " }No puede ser { $barred }, por { $clues }.
    .if_blockers = { " " }Los demás números ya están usados: { $blockers }.
naked-single-by-sum = La suma de { $cage } descarta { $digits-count ->
        [one] el
       *[other] los números
    } { $digits }. A { $cell } solo le queda el { $digit }, así que es { $digit }.{ $if_crossed_out }{ $if_barred }{ $if_blockers }
    .if_crossed_out = { " " }Ya había perdido { $crossed_out-count ->
            [one] el
           *[other] los candidatos
        } { $crossed_out }.
    .if_barred = { " " }No puede ser { $barred }, por { $clues }.
    .if_blockers = { " " }Los demás números ya están usados: { $blockers }.
trial-and-error = Desde aquí, cualquier razonamiento es demasiado largo de seguir, así que toca usar ensayo y error. Cualquier otro número en { $cell } lleva a un callejón sin salida, así que es { $digit }.
common-peer = En { $house }, el { $digit } solo puede ir en { $cells }. Una casilla que ve todas esas posiciones no puede ser { $digit }: elimina { $eliminations }.
intersection = En { $base }, todas las posiciones del { $digit } están en { $cover }. Por tanto, el { $digit } no puede ir en el resto de { $cover }: elimina { $eliminations }.
naked-subset = En conjunto, { $cells } solo admiten { $digits }, así que acaparan esos números. Ninguna otra casilla de { $house } puede llevarlos: elimina { $eliminations }.
hidden-subset = En { $house }, los números { $digits } solo pueden ir en { $cells }, así que ocupan esas casillas. Ahí no cabe ningún otro número: elimina { $eliminations }.
fish = En { $bases }, todas las posiciones del { $digit } están en { $covers }. Cada una de las primeras necesita su propio { $digit }, así que entre todas aportan el { $digit } de cada una de las segundas. Ninguna otra casilla de estas puede ser { $digit }: elimina { $eliminations }.
finned-fish = En { $bases }, todas las posiciones del { $digit } están en { $covers }, salvo una aleta en { $box }: { $fins }. O la aleta lleva el { $digit }, o { $bases } aportan el { $digit } de cada una de { $covers }. En ambos casos, ninguna otra casilla de estas que vea toda la aleta puede ser { $digit }: elimina { $eliminations }.
franken-fish = En { $bases }, todas las posiciones del { $digit } están en { $covers }. Cada una de las primeras necesita su propio { $digit }, así que entre todas aportan el { $digit } de cada una de las segundas. Ninguna otra casilla de estas puede ser { $digit }.{ $if_overlaps } Por tanto, elimina { $eliminations }.
    .if_overlaps = { " " }Tampoco puede ir en { $overlaps }, donde un solo { $digit } contaría para dos de esas unidades y no quedarían suficientes.
finned-franken-fish = O el { $digit } va en la aleta, { $fins }, o no va. Si no va, { $bases } necesitan cada una su propio { $digit }, y solo tienen posiciones en { $covers }. Así que aportan el { $digit } de cada una de estas.{ $if_overlaps } En ambos casos, ninguna otra casilla de esas unidades que vea toda la aleta puede ser { $digit }: elimina { $eliminations }.
    .if_overlaps = { " " }Entonces no puede ir en { $overlaps }, donde contaría para dos de ellas y no quedarían suficientes.
overlay-removes = Anota todas las formas de terminar de colocar el { $digit }, de modo que aparezca una vez en cada fila, columna y demás unidades.{ $if_taken } Algunas posiciones no están en ninguna de esas formas: elimina { $eliminations }.
    .if_taken = { " " }Respeta lo que la misma prueba ya ha demostrado: { $taken }.
overlay-places = Anota todas las formas de terminar de colocar el { $digit }, de modo que aparezca una vez en cada fila, columna y demás unidades.{ $if_taken } Una posición está en todas esas formas: coloca { $placements }.
    .if_taken = { " " }Respeta lo que la misma prueba ya ha demostrado: { $taken }.
skyscraper = En { $houses }, el { $digit } solo tiene dos posiciones por unidad. Dos de las cuatro, { $near }, comparten { $bridge }, así que no pueden ser ambas { $digit }. Por tanto, al menos una de las otras dos, { $far }, es { $digit }. Una casilla que ve las dos no puede ser { $digit }: elimina { $eliminations }.
two-string-kite = En { $houses }, el { $digit } solo tiene dos posiciones por unidad. Dos de las cuatro, { $near }, comparten { $bridge }, así que no pueden ser ambas { $digit }. Por tanto, al menos una de las otras dos, { $far }, es { $digit }. Una casilla que ve las dos no puede ser { $digit }: elimina { $eliminations }.
turbot-fish = En { $houses }, el { $digit } solo tiene dos posiciones por unidad. Dos de las cuatro, { $near }, comparten { $bridge }, así que no pueden ser ambas { $digit }. Por tanto, al menos una de las otras dos, { $far }, es { $digit }. Una casilla que ve las dos no puede ser { $digit }: elimina { $eliminations }.
empty-rectangle = El { $digit } de { $line } está en { $far } o en { $near }. Si está en { $near }, no puede ir en el resto de { $bridge }, y { $box } debe tener su { $digit } en { $arm }. Por tanto, o { $far } es { $digit }, o { $box } aporta el { $digit } de { $arm }. En ambos casos, elimina { $eliminations }.
xy-wing = { $pivot } solo admite { $first_digit } y { $second_digit }. Si es { $first_digit }, a { $first_tip } solo le queda el { $digit }. Si es { $second_digit }, a { $second_tip } solo le queda el { $digit }. Por tanto, una casilla que ve a la vez { $first_tip } y { $second_tip } no puede ser { $digit }: elimina { $eliminations }.
xyz-wing = { $pivot } solo admite { $first_digit }, { $second_digit } y { $digit }. Si es { $first_digit }, a { $first_tip } solo le queda el { $digit }. Si es { $second_digit }, a { $second_tip } solo le queda el { $digit }. Por tanto, una de estas tres casillas es { $digit }, y una casilla que ve las tres no puede serlo: elimina { $eliminations }.
wxyz-wing = Las cuatro casillas { $cells } solo admiten { $digits }. Ninguno de los números { $others } puede repetirse, porque ahí todas sus posiciones se ven entre sí, así que ocupan tres casillas como máximo. Por tanto, una de las casillas { $places } es { $digit }, y una casilla que las ve todas no puede ser { $digit }: elimina { $eliminations }.
w-wing = { $tips } solo admiten { $digits }. Si ambas fueran { $link }, bloquearían todas las posiciones del { $link } en { $house }. Por tanto, una de ellas es { $digit }, y una casilla que ve las dos no puede ser { $digit }: elimina { $eliminations }.
color-wrap = Si el { $digit } tiene dos posiciones en una unidad, exactamente una es correcta, así que dales colores opuestos. Entonces, el { $digit } ocupa todas las casillas de un color ({ $first }) o todas las del otro ({ $second }). Pero { $clash } tienen el mismo color y se ven entre sí, así que ese color es falso: elimina { $eliminations }.
color-trap = Si el { $digit } tiene dos posiciones en una unidad, exactamente una es correcta, así que dales colores opuestos. Entonces, el { $digit } ocupa todas las casillas de un color ({ $first }) o todas las del otro ({ $second }). Una casilla que ve los dos colores no puede ser { $digit }: elimina { $eliminations }.
remote-pair = Sigue las casillas que solo admiten { $digits }. Dos de ellas que se vean deben ser distintas, así que un número va en { $first }, y el otro en { $second }. Una casilla que ve una de cada grupo ve los dos números: elimina { $eliminations }.
medusa-colors = Si una casilla tiene dos candidatos, o un número tiene dos posiciones en una unidad, exactamente una opción es correcta. Da colores opuestos a esas parejas y continúa desde cada una. Un color será todo verdadero, y el otro, todo falso. El primer color tiene { $first }. El segundo tiene { $second }.
medusa-victim = { $cell } no puede ser { $digit }: chocaría con { $first }, del primer color, y con { $second }, del segundo.
medusa-trap = Por tanto, sea cual sea el color verdadero, elimina { $eliminations }.
medusa-clash = El segundo color tiene { $clash }, que no pueden cumplirse a la vez. Por tanto, todo ese color es falso: elimina { $eliminations }.
medusa-empty-cell = El segundo color descartaría todos los candidatos de { $cell }. Por tanto, todo ese color es falso: elimina { $eliminations }.
unique-loop-one-cell = Si { $cells } solo llevaran { $digits }, podrías intercambiar los dos números, y el sudoku tendría dos soluciones. Solo { $roof } tiene algún otro candidato, así que debe llevar uno de ellos: elimina { $eliminations }.
bug-one-cell = Si tacharas { $extras }, cada casilla vacía tendría dos candidatos y, en cada unidad, cada número que falta tendría dos posiciones. Un tablero así nunca tiene exactamente una solución. Por tanto, { $roof } debe llevar un número de los que habrías tachado: elimina { $eliminations }.
unique-loop-one-digit = Si { $cells } solo llevaran { $digits }, podrías intercambiar los dos números, y el sudoku tendría dos soluciones. Aparte de esos, su único candidato es el { $extra_digits }, así que una de las casillas { $roof } debe llevarlo. Una casilla que las ve todas no puede ser { $extra_digits }: elimina { $eliminations }.
bug-one-digit = Si tacharas { $extras }, cada casilla vacía tendría dos candidatos y, en cada unidad, cada número que falta tendría dos posiciones. Un tablero así nunca tiene exactamente una solución. Por tanto, una de las casillas { $roof } es { $extra_digits }, y una casilla que las ve todas no puede ser { $extra_digits }: elimina { $eliminations }.
unique-loop-subset = Si { $cells } solo llevaran { $digits }, podrías intercambiar los dos números, y el sudoku tendría dos soluciones. Por tanto, una de las casillas { $roof } lleva un número adicional ({ $extra_digits }). Junto con { $subset_cells }, esa casilla acapara los números { $subset_digits } en { $house }: elimina { $eliminations }.
bug-subset = Si tacharas { $extras }, cada casilla vacía tendría dos candidatos y, en cada unidad, cada número que falta tendría dos posiciones. Un tablero así nunca tiene exactamente una solución. Por tanto, una de las casillas { $roof } lleva un número adicional ({ $extra_digits }). Junto con { $subset_cells }, esa casilla acapara los números { $subset_digits } en { $house }: elimina { $eliminations }.
unique-loop-locked-digit = Si { $cells } solo llevaran { $digits }, podrías intercambiar los dos números, y el sudoku tendría dos soluciones. Una de las casillas { $roof } debe ser { $digit }, ya que no tiene otra posición en { $house }. Para evitar las dos soluciones, la otra debe llevar un número adicional: elimina { $eliminations }.
bug-locked-digit = Si tacharas { $extras }, cada casilla vacía tendría dos candidatos y, en cada unidad, cada número que falta tendría dos posiciones. Un tablero así nunca tiene exactamente una solución. Una de las casillas { $roof } debe ser { $digit }, ya que no tiene otra posición en { $house }. Para evitar un tablero así, la otra debe llevar un número adicional: elimina { $eliminations }.
unique-rectangle-diagonal = En { $houses }, el { $digit } solo puede ir en el rectángulo { $cells }. Si una de las casillas { $roof } fuera { $digit }, la otra también lo sería, y las cuatro esquinas solo llevarían { $digits }. Entonces podrías intercambiarlos, y el sudoku tendría dos soluciones: elimina { $eliminations }.
hidden-rectangle = Fíjate en el rectángulo { $cells }. Su esquina { $opposite } solo admite { $digits }. En { $houses }, el { $digit } solo puede ir en el rectángulo. Así que, si la esquina opuesta, { $corner }, fuera { $other_digit }, las dos esquinas contiguas serían { $digit }, y { $opposite } sería { $other_digit }. Entonces podrías intercambiar los dos números, y el sudoku tendría dos soluciones: elimina { $eliminations }.
avoidable-rectangle-one-cell = Has colocado { $digits } en { $cells }, que son tres esquinas de un rectángulo. Ninguna lleva un número inicial. Si la cuarta, { $cell }, fuera { $digit }, podrías intercambiar los dos números en las cuatro esquinas, y el sudoku tendría dos soluciones: elimina { $eliminations }.
avoidable-rectangle-one-digit = Has colocado { $digits } en { $cells }, que son dos esquinas de un rectángulo. Ninguna lleva un número inicial. Si las otras esquinas, { $roof }, llevaran esos mismos dos números, podrías intercambiarlos en las cuatro esquinas, y el sudoku tendría dos soluciones. Por tanto, una de las casillas { $roof } es { $extra_digits }, y una casilla que ve las dos no puede ser { $extra_digits }: elimina { $eliminations }.
suppose-true = Supón que el { $digit } va en { $cells }.
suppose-false = Supón que el { $digit } no va en { $cells }.
first-case-of-cell = { $cell } debe ser { $digits }, así que prueba cada caso. Primero, supón que es { $digit }.
first-case-of-house = El { $digit } de { $house } debe ir en { $cells }, así que prueba cada caso. Primero, supón que va en { $cell }.
suppose-true-instead = Ahora vuelve a empezar y supón que el { $digit } va en { $cells }.
suppose-false-instead = Ahora vuelve a empezar y supón que el { $digit } no va en { $cells }.
link-in-cell = { $if_earlier }{ $if_through }{ $if_lost }Así, a { $cell } solo le queda el { $digit }.
    .if_earlier = Ya has descartado { $earlier }.{ " " }
    .if_through = Usa { $through }.{ " " }
    .if_lost = Entonces, por { $causes }, { $cell } no puede ser { $lost }.{ " " }
link-in-house = { $if_earlier }{ $if_through }{ $if_lost }Así, el { $digit } de { $house } solo puede ir en { $cells }.
    .if_earlier = Ya has descartado { $earlier }.{ " " }
    .if_through = Usa { $through }.{ " " }
    .if_lost = Entonces, por { $causes }, el { $digit } no puede ir en { $lost }.{ " " }
link-in-set = { $if_through }{ $if_lost }Así, para rellenar { $cells } solo { $digits-count ->
        [one] queda el
       *[other] quedan
    } { $digits }, por lo que el { $digit } va en { $places }.
    .if_through = Usa { $through }.{ " " }
    .if_lost = Entonces, por { $causes }, el { $lost } queda descartado en { $cells }.{ " " }
link-from-set = { $if_through }{ $if_lost }Así, para rellenar { $cells } solo { $digits-count ->
        [one] queda el
       *[other] quedan
    } { $digits }. Esas casillas { $digits-count ->
        [one] lo
       *[other] los
    } acaparan, y a { $cell } solo le queda el { $digit }.
    .if_through = Usa { $through }.{ " " }
    .if_lost = Entonces, por { $causes }, el { $lost } queda descartado en { $cells }.{ " " }
link-to-set = { $if_through }{ $if_lost }Por tanto, { $cell } es { $digits } y les quita ese número a { $cells }. Estas necesitan entonces todos sus demás números, así que el { $digit } va en { $places }.
    .if_through = Usa { $through }.{ " " }
    .if_lost = Entonces, por { $causes }, { $cell } no puede ser { $lost }.{ " " }
link-by-pattern = A estas alturas has descartado { $lost }. Eso revela un patrón más sencillo{ $if_houses }{ $if_pattern }, por el que { $cell } no puede ser { $digit }.
    .if_houses = { " " }en { $houses }
    .if_pattern = { " " }({ $pattern })
link-by-sum = { $if_through }{ $if_lost }{ $if_cage }{ $if_houses }{ $if_placed }. Así, { $cell } solo puede ser { $digits }.
    .if_through = Usa { $through }.{ " " }
    .if_lost = Entonces, por { $causes }, descarta { $lost }.{ " " }
    .if_cage = La suma de { $cage } exige { $equation }
    .if_houses = La regla del 45 en { $houses } da { $equation }
    .if_placed = , y tienes { $placed }
weak-link-by-sum = { $if_through }{ $if_lost }{ $if_cage }{ $if_houses }{ $if_placed }. Con los candidatos que quedan, { $cell } no puede ser { $digits }.
    .if_through = Usa { $through }.{ " " }
    .if_lost = Entonces, por { $causes }, descarta { $lost }.{ " " }
    .if_cage = La suma de { $cage } exige { $equation }
    .if_houses = La regla del 45 en { $houses } da { $equation }
    .if_placed = , y tienes { $placed }
weak-link = { $if_through }Entonces, por { $causes }, el { $digit } no puede ir en { $cells }.
    .if_through = Usa { $through }.{ " " }
loop-closes = Eso es justo lo que habías supuesto, así que la cadena es un bucle continuo. O todo ocurre así, o en cada enlace ocurre lo contrario.
loop-either-end = El primer caso te da { $first }, y el contrario te da { $second }. Ambos eliminan { $eliminations }.
loop-keeps-digit = Cada caso deja a { $cells } sin uno de los números { $digits }, así que necesitan todos los demás, y el { $digit } va en { $places }. Ambos casos eliminan { $eliminations }.
alternating-chain = { $if_chain }Por tanto, o al final sí tienes { $first }, o tienes { $last }.{ $if_digit } En ambos casos, elimina { $eliminations }.
    .if_chain = Sigue la cadena { $chain }.{ " " }
    .if_digit = { " " }Una casilla que ve esos dos extremos no puede ser { $digit }.
alternating-loop = { $if_chain }Eso contradice lo que habías supuesto, así que la solución sí tiene { $first }: elimina { $eliminations }.
    .if_chain = Sigue la cadena { $chain }.{ " " }
continuous-loop = { $if_chain }Por tanto, el bucle continuo te permite eliminar { $eliminations }.
    .if_chain = Sigue la cadena { $chain }.{ " " }
death-blossom = { $if_own_digit }Por tanto, valga lo que valga { $cell }, una de las casillas { $cells } es { $digit }. Una casilla que las ve todas no puede ser { $digit }: elimina { $eliminations }.
    .if_own_digit = En el último caso, la propia casilla { $cell } es { $own_digit }.{ " " }
sue-de-coq = En el cruce de { $line } con { $box }, { $core } solo admiten { $core_digits }. Añade { $line_wing }, de { $line }, con solo { $line_wing_digits }. Añade { $box_wing }, de { $box }, con solo { $box_wing_digits }. Son los números justos para rellenar todas estas casillas, así que acaparan { $line_digits } en { $line }, y { $box_digits } en { $box }: elimina { $eliminations }.
als-xz = Un conjunto de casillas, { $first }, solo admite { $first_digits }. Otro, { $second }, solo admite { $second_digits }. A cada uno le sobra un solo número: si pierde uno, necesita todos los demás. No pueden llevar ambos el { $links }, porque cada { $links } de uno ve todos los { $links } del otro. Por tanto, un conjunto pierde el { $links }{ $if_places }{ $if_held }: elimina { $eliminations }.
    .if_places = , y una de las casillas { $places } es { $digit }. Una casilla que las ve todas no puede ser { $digit }
    .if_held = , y tendrás { $held }. Una casilla que ve todas esas posiciones de un número no puede llevar ese número
als-xz-doubly-linked = Un conjunto de casillas, { $first }, solo admite { $first_digits }. Otro, { $second }, solo admite { $second_digits }. A cada uno le sobra un solo número: si pierde uno, necesita todos los demás. Ninguno de los números { $links } puede ir en ambos conjuntos, porque sus posiciones en uno ven las del otro. Por tanto, cada conjunto se queda con uno de los dos y pierde el otro.{ $if_held }{ $if_first_held }{ $if_second_held } Una casilla que ve todas esas posiciones de un número no puede llevar ese número: elimina { $eliminations }.
    .if_held = { " " }Entre los dos tendrán { $held }.
    .if_first_held = { " " }El primero tendrá { $first_held }.
    .if_second_held = { " " }El segundo tendrá { $second_held }.
aligned-exclusion = Anota todas las formas de rellenar { $cells }, sin repetir un número en casillas que se ven entre sí. Tacha cada forma que dejaría sin candidatos a { $witnesses }. Algunos candidatos no están en ninguna de las formas restantes: elimina { $eliminations }.
forcing-contradiction-removes = { $if_assumption }Pero entonces { $clash } sería verdadero y falso a la vez, así que la suposición es falsa: elimina { $eliminations }.
    .if_assumption = Supón que { $assumption } y sigue sus consecuencias: { $chains }.{ " " }
forcing-contradiction-places = { $if_assumption }Pero entonces { $clash } sería verdadero y falso a la vez, así que la suposición es falsa: coloca { $placements }.
    .if_assumption = Supón que { $assumption } y sigue sus consecuencias: { $chains }.{ " " }
forcing-either-way-removes = { $if_chains }Por tanto, vaya o no el { $digit } en { $cell }, el resultado es el mismo: elimina { $eliminations }.
    .if_chains = Sigue los dos casos: { $chains }.{ " " }
forcing-either-way-places = { $if_chains }Por tanto, vaya o no el { $digit } en { $cell }, el resultado es el mismo: coloca { $placements }.
    .if_chains = Sigue los dos casos: { $chains }.{ " " }
forcing-cell-removes = { $if_chains }Por tanto, con cualquiera de los números { $digits } en { $cell }, el resultado es el mismo: elimina { $eliminations }.
    .if_chains = Sigue cada caso: { $chains }.{ " " }
forcing-cell-places = { $if_chains }Por tanto, con cualquiera de los números { $digits } en { $cell }, el resultado es el mismo: coloca { $placements }.
    .if_chains = Sigue cada caso: { $chains }.{ " " }
forcing-house-removes = { $if_chains }Por tanto, con el { $digit } de { $house } en cualquiera de las casillas { $cells }, el resultado es el mismo: elimina { $eliminations }.
    .if_chains = Sigue cada caso: { $chains }.{ " " }
forcing-house-places = { $if_chains }Por tanto, con el { $digit } de { $house } en cualquiera de las casillas { $cells }, el resultado es el mismo: coloca { $placements }.
    .if_chains = Sigue cada caso: { $chains }.{ " " }
clue-single = { $idea }{ $if_given } Así, a { $cell } solo le queda el { $digit }.
    .if_given = { " " }Aquí, { $given }.
clue-narrows = { $idea }{ $if_given }{ $if_pairs }{ $if_cells }{ $if_least }{ $if_most } Por tanto, { $kept }: elimina { $eliminations }.
    .if_given = { " " }Aquí, { $given }.
    .if_pairs = { " " }Las parejas posibles se reducen a { $pairs }.
    .if_cells = { " " }Con { $cells } en ese orden, las opciones se reducen a { $ways }.
    .if_least = { " " }{ $others } { $others-count ->
            [one] vale
           *[other] suman
        } como mínimo { $least }.
    .if_most = { " " }{ $others } { $others-count ->
            [one] vale
           *[other] suman
        } como máximo { $most }.
clue-arrangement = { $idea }{ $if_given } Prueba las formas de rellenar { $cells }, con números distintos en las casillas que se ven entre sí.{ $if_ways } Por tanto, { $kept }: elimina { $eliminations }.
    .if_given = { " " }Aquí, { $given }.
    .if_ways = { " " }En ese orden, las opciones se reducen a { $ways }.
clue-locked-digit = { $idea }{ $if_given } Todas las formas de rellenar esas casillas ponen un { $digit } en { $cells }. Una casilla que ve todas esas posiciones no puede ser { $digit }: elimina { $eliminations }.
    .if_given = { " " }Aquí, { $given }.
clue-empties-house = { $if_idea }Supón que { $cell } es { $digit }.{ $if_forced } Eso dejaría al { $other_digit } sin ninguna posición en { $house }: elimina { $eliminations }.
    .if_idea = { $idea }{ " " }
    .if_forced = { " " }Entonces, { $forced }.
clue-empties-cell = { $if_idea }Supón que { $cell } es { $digit }.{ $if_forced } Eso dejaría a { $other } sin candidatos: elimina { $eliminations }.
    .if_idea = { $idea }{ " " }
    .if_forced = { " " }Entonces, { $forced }.
clue-rule-of-45 = Los números de { $houses } suman { $total }. Compara ese total con las sumas dadas por { $clues }{ $if_cages }, y obtienes { $equation }.{ $if_given }{ $if_pairs }{ $if_cells }{ $if_least }{ $if_most } Por tanto, { $kept }: elimina { $eliminations }.
    .if_cages = , y por { $cages }
    .if_given = { " " }Aquí, { $given }.
    .if_pairs = { " " }Las parejas posibles se reducen a { $pairs }.
    .if_cells = { " " }Con { $cells } en ese orden, las opciones se reducen a { $ways }.
    .if_least = { " " }{ $others } { $others-count ->
            [one] vale
           *[other] suman
        } como mínimo { $least }.
    .if_most = { " " }{ $others } { $others-count ->
            [one] vale
           *[other] suman
        } como máximo { $most }.
link-by-clue = { $if_through }{ $if_lost }{ $if_idea }{ $if_houses }{ $if_cages }{ $if_equation }{ $if_placed }{ $if_digit }{ $if_digits }
    .if_through = Usa { $through }.{ " " }
    .if_lost = Entonces, por { $causes }, descarta { $lost }.{ " " }
    .if_idea = { $idea }
    .if_houses = Los números de { $houses } suman { $total }. Compara ese total con las sumas dadas por { $clues }
    .if_cages = , y por { $cages }
    .if_equation = , y obtienes { $equation }.
    .if_placed = { " " }Tienes { $placed }.
    .if_digit = { " " }Así, a { $cell } solo le queda el { $digit }.
    .if_digits = { " " }Con los candidatos que quedan, { $cell } no puede ser { $digits }.
cage-single = { $cell } es la última casilla vacía de { $cage }, a la que aún le { $sum ->
        [one] falta
       *[other] faltan
    } { $sum }, así que es { $digit }.
cage-of-one = { $cell } forma una jaula por sí sola, así que su número es su suma: { $digit }.
cage-one-combination = Las { $count } casillas vacías de { $cage } deben sumar { $sum }. Eso solo se logra con { $digits }: elimina { $eliminations }.
cage-one-combination-left = Las { $count } casillas vacías de { $cage } deben sumar { $sum }. De los candidatos que les quedan, eso solo se logra con { $digits }: elimina { $eliminations }.
cage-combinations = Las { $count } casillas vacías de { $cage } deben sumar { $sum }. Con sus candidatos, solo pueden ser { $combinations }, en algún orden. No cabe ningún otro número: elimina { $eliminations }.
cage-locked-digit = Para alcanzar su suma, las casillas vacías de { $cage } deben ser { $combinations }. Por tanto, una de las casillas { $cells } es { $digit }. Una casilla que las ve todas no puede ser { $digit }: elimina { $eliminations }.
cage-hidden-single = Para alcanzar su suma, las casillas vacías de { $cage } deben ser { $combinations }. Por tanto, una de ellas es { $digit }, y ahí su única posición es { $cell }.
cage-ways = Las casillas vacías de { $cage } son { $cells }, y deben sumar { $sum }. Con las casillas en ese orden, sus candidatos solo permiten { $ways }. Por tanto, elimina { $eliminations }.
cage-arrangement = Las { $count } casillas vacías de { $cage } deben sumar { $sum }. Si { $cell } fuera { $digits }, los candidatos de { $others } no podrían completar el resto{ $if_least }{ $if_most }: elimina { $eliminations }.
    .if_least = , ya que aportan como mínimo { $least }
    .if_most = , ya que aportan como máximo { $most }
cage-arrangement-several = Las { $count } casillas vacías de { $cage } deben sumar { $sum }. Si { $cell } fuera { $digits }, los candidatos de { $others } no podrían completar el resto{ $if_least }{ $if_most }. Prueba así cada casilla y elimina { $eliminations }.
    .if_least = , ya que aportan como mínimo { $least }
    .if_most = , ya que aportan como máximo { $most }
cage-claiming = En { $house }, todas las posiciones del { $digit } están en { $cage }. Por tanto, esa jaula tiene su { $digit } en { $house } y, para alcanzar su suma, sus casillas vacías deben ser { $combinations }: elimina { $eliminations }.
cage-conflict-cell = Para alcanzar su suma, las casillas vacías de { $cage } deben ser { $combinations }. Todas ven { $cell }, así que no pueden ser { $blocked }, porque dejarían esa casilla sin candidatos: elimina { $eliminations }.
cage-conflict-cage = Para alcanzar su suma, las casillas vacías de { $cage } deben ser { $combinations }. Todas ven las de { $other }, que deben ser { $other_combinations }. Por tanto, no pueden ser { $blocked }, porque dejarían a esa jaula sin forma de alcanzar su suma: elimina { $eliminations }.
rule-of-45-innie = Los números de { $houses } suman { $total }. Las jaulas interiores y los números ya colocados suman { $known }, lo que deja { $sum } para la única casilla restante. Por tanto, { $cell } es { $digit }.
rule-of-45-outie = Los números de { $houses } suman { $total }. Con los números ya colocados, las jaulas que cubren esa zona suman { $known }. El exceso, { $sum }, está en la única casilla que sobresale. Por tanto, { $cell } es { $digit }.
innies-ways = Los números de { $houses } suman { $total }. Las jaulas interiores y los números ya colocados suman { $known }, lo que deja { $sum } para { $innies }. Con las casillas en ese orden, sus candidatos solo permiten { $ways }. Por tanto, elimina { $eliminations }.
innies = Los números de { $houses } suman { $total }. Las jaulas interiores y los números ya colocados suman { $known }, lo que deja { $sum } para { $innies }. Si { $cell } fuera { $digits }, los candidatos de las demás no podrían completar el resto{ $if_least }{ $if_most }: elimina { $eliminations }.
    .if_least = , ya que aportan como mínimo { $least }
    .if_most = , ya que aportan como máximo { $most }
innies-several = Los números de { $houses } suman { $total }. Las jaulas interiores y los números ya colocados suman { $known }, lo que deja { $sum } para { $innies }. Si { $cell } fuera { $digits }, los candidatos de las demás no podrían completar el resto{ $if_least }{ $if_most }. Prueba así cada casilla y elimina { $eliminations }.
    .if_least = , ya que aportan como mínimo { $least }
    .if_most = , ya que aportan como máximo { $most }
outies-ways = Los números de { $houses } suman { $total }. Con los números ya colocados, las jaulas que cubren esa zona suman { $known }. El exceso, { $sum }, está en las casillas que sobresalen: { $outies }. Con las casillas en ese orden, sus candidatos solo permiten { $ways }. Por tanto, elimina { $eliminations }.
outies = Los números de { $houses } suman { $total }. Con los números ya colocados, las jaulas que cubren esa zona suman { $known }. El exceso, { $sum }, está en las casillas que sobresalen: { $outies }. Si { $cell } fuera { $digits }, los candidatos de las demás no podrían completar el resto{ $if_least }{ $if_most }: elimina { $eliminations }.
    .if_least = , ya que aportan como mínimo { $least }
    .if_most = , ya que aportan como máximo { $most }
outies-several = Los números de { $houses } suman { $total }. Con los números ya colocados, las jaulas que cubren esa zona suman { $known }. El exceso, { $sum }, está en las casillas que sobresalen: { $outies }. Si { $cell } fuera { $digits }, los candidatos de las demás no podrían completar el resto{ $if_least }{ $if_most }. Prueba así cada casilla y elimina { $eliminations }.
    .if_least = , ya que aportan como mínimo { $least }
    .if_most = , ya que aportan como máximo { $most }
innie-outie-difference-ways = Los números de { $houses } suman { $total }. Con los números ya colocados, las jaulas marcadas suman { $known }, pero no incluyen { $innies } y sobresalen en { $outies }. Por tanto, { $equation }. Sus candidatos solo permiten { $ways }. Así que elimina { $eliminations }.
innie-outie-difference = Los números de { $houses } suman { $total }. Con los números ya colocados, las jaulas marcadas suman { $known }, pero no incluyen { $innies } y sobresalen en { $outies }. Por tanto, { $equation }. Si { $cell } fuera { $digits }, eso no podría cumplirse con los candidatos del resto: elimina { $eliminations }.
innie-outie-difference-several = Los números de { $houses } suman { $total }. Con los números ya colocados, las jaulas marcadas suman { $known }, pero no incluyen { $innies } y sobresalen en { $outies }. Por tanto, { $equation }. Si { $cell } fuera { $digits }, eso no podría cumplirse con los candidatos del resto. Prueba así cada casilla y elimina { $eliminations }.
law-of-leftovers = En { $lines } hay los mismos números que en { $regions }. Si apartas las casillas comunes, lo que sobra debe coincidir: { $cells } por un lado, y { $others } por el otro. El { $digit } no cabe en la segunda parte, así que tampoco cabe en la primera: elimina { $eliminations }.

lesson-full-house = Cada fila, columna y caja debe contener cada número exactamente una vez. Un grupo de casillas así se llama unidad. Busca una unidad con una sola casilla vacía. Cuenta desde el 1 hasta dar con el número que le falta, y escríbelo.
lesson-cage-single = Los números de una jaula de línea discontinua suman el número pequeño de su esquina. Busca una jaula con una sola casilla vacía. Suma los números que ya tiene y resta el resultado de su suma. Si una jaula de 15 ya tiene un 2 y un 9, su última casilla es 4.
lesson-hidden-single = Elige un número y una caja que aún no lo tenga. Allí donde ese número ya está, bloquea toda su fila y su columna, así que imagina esas líneas atravesando la caja. Si dejan libre una sola casilla vacía, el número va ahí. Funciona igual con una fila o una columna en lugar de la caja.
lesson-naked-single = Una casilla ve las demás casillas de su fila, su columna y su caja, y no puede repetir un número que ve. Los números que aún podría llevar son sus candidatos. Elige una casilla vacía que vea muchos números y ve descartándolos. Si solo queda un candidato, escríbelo.
lesson-rule-of-45 = Una unidad contiene cada número una vez, así que su total es siempre el mismo: 45 en un tablero de 9x9. Busca una unidad cuyas jaulas la llenen salvo por una casilla, y suma sus totales. Si dan 38, esa casilla es 7. También funciona cuando las jaulas cubren la unidad y sobresale una casilla. Si dan 48, esa casilla es 3.
lesson-cage-combination = Una jaula no puede repetir números, así que hay pocas formas de alcanzar su suma. Dos casillas que suman 4 deben ser 1 y 3, y tres casillas que suman 7 deben ser 1, 2 y 4. Anota las combinaciones de una jaula y elimina todo candidato que no esté en ninguna. Empieza por las sumas muy bajas y muy altas, que son las que tienen menos.
lesson-cage-arrangement = Un número puede encajar en la suma de una jaula y, aun así, no caber en una de sus casillas. Prueba un candidato en una casilla y pregúntate si las demás tienen candidatos para completar el resto. En una jaula de dos casillas que suma 10, si una no puede ser 3, la otra no puede ser 7. Elimina cada candidato que las demás casillas no puedan completar.
lesson-cage-locked-digit = A veces, todas las combinaciones de una jaula usan un mismo número. Tres casillas que suman 8 son 1, 2 y 5, o 1, 3 y 4, así que siempre llevan un 1. Si ese número solo tiene una posición en la jaula, escríbelo. Si tiene varias, elimínalo de cualquier otra casilla que las vea todas.
lesson-wide-rule-of-45 = La regla del 45 también sirve para varias unidades a la vez. En un tablero de 9x9, dos filas suman 90, y tres, 135. Busca filas, columnas o cajas vecinas cuyas jaulas encajen en ellas salvo por una casilla, que queda suelta dentro o sobresale. La diferencia entre el total de las unidades y las sumas de las jaulas es el número de esa casilla.
lesson-pointing = Elige un número y busca sus posiciones en una caja. Supón que todas están en la misma fila. No sabes cuál es la correcta, pero la caja necesita ese número, así que la fila lo tendrá dentro de esta caja. Elimina el número del resto de la fila. Funciona igual con una columna.
lesson-claiming = Es la técnica de los candidatos apuntadores, pero al revés. Elige un número y busca sus posiciones en una fila o columna. Si todas están en la misma caja, la caja tendrá ese número en esta línea. Elimina el número de las demás casillas de la caja.
lesson-cage-claiming = Si todas las posiciones de un número en una unidad están en una misma jaula, esa jaula debe contenerlo. Descarta, pues, todas sus combinaciones que no lo usen, y elimina los candidatos que solo aparecían en ellas. Una jaula de dos casillas que suma 10 y debe llevar un 4 solo puede ser 4 y 6.
lesson-naked-pair = Busca dos casillas de una unidad que tengan los mismos dos candidatos y ningún otro, por ejemplo 3 y 7. Una será 3 y la otra 7, aunque todavía no sepas cuál. En cualquier caso, los dos números quedan ocupados. Elimina el 3 y el 7 de las demás casillas de esa unidad.
lesson-common-peer = Las diagonales, las jaulas y las unidades de forma irregular hacen que las casillas se vean de maneras poco habituales. Elige un número y busca sus posiciones en una unidad. Luego busca una casilla de fuera de esa unidad que las vea todas. Si esa casilla llevara el número, la unidad no tendría dónde ponerlo. Elimina el número de esa casilla.
lesson-hidden-pair = Busca en una unidad dos números que solo puedan ir en las mismas dos casillas, por ejemplo 3 y 7. Esas casillas pueden tener más candidatos, y eso es lo que oculta el par. Pero la unidad necesita los dos números, así que ocuparán ambas casillas. Elimina de ellas todos los demás candidatos.
lesson-law-of-leftovers = En un sudoku irregular, toma algunas filas o columnas y otras tantas regiones que casi las cubran. En total, unas y otras contienen los mismos números. Aparta las casillas comunes y quedarán dos grupos pequeños: uno solo en las líneas y otro solo en las regiones. Ambos deben contener los mismos números. Si un número no puede ir en un grupo, elimínalo del otro.
lesson-innies = Suma las jaulas que están enteras dentro de una unidad y resta el resultado del total de la unidad, que es 45 en un tablero de 9x9. Las casillas que quedan, las interiores o «innies», deben sumar la diferencia. Si dos de ellas suman 4, son 1 y 3. Elimina cada candidato con el que no podrían alcanzar su suma. También funciona con varias unidades juntas.
lesson-outies = Suma todas las jaulas que hacen falta para cubrir una unidad y resta el total de la unidad, que es 45 en un tablero de 9x9. Las casillas que sobresalen, las exteriores u «outies», deben sumar lo que queda. Elimina cada candidato con el que no podrían hacerlo. Cuidado: las casillas exteriores que no se ven entre sí pueden llevar el mismo número.
lesson-naked-triple = Busca tres casillas de una unidad que, entre todas, solo tengan tres candidatos distintos. No hace falta que ninguna tenga los tres: una puede tener 1 y 2; otra, 2 y 3; y otra, 1 y 3. Tres casillas necesitan tres números, así que los usarán todos. Elimina esos números de las demás casillas de la unidad.
lesson-hidden-triple = Busca en una unidad tres números cuyas posiciones estén todas en las mismas tres casillas. No hace falta que cada número quepa en las tres. La unidad necesita esos tres números, así que ocuparán las tres casillas. Elimina de ellas todos los demás candidatos.
lesson-x-wing = Elige un número y busca dos filas en las que solo tenga dos posiciones, en las mismas dos columnas. Las cuatro posiciones forman un rectángulo. El número debe ocupar dos esquinas opuestas y, en ambos casos, cada una de las dos columnas lo recibe de una de estas filas. Elimínalo del resto de las dos columnas. También funciona intercambiando filas y columnas.
lesson-clue-single = A veces, los números que ya hay en una restricción dejan una sola opción a una de sus casillas. Junto a una X, un 3 significa que la otra casilla es 7. Cuando una flecha está completa, su círculo es la suma. Cada vez que coloques un número en una restricción, repásala antes que nada.
lesson-clue-limits = Antes de que rellenes una casilla, una restricción ya excluye de ella algunos números. El bulbo de un termómetro largo no puede ser alto, y una línea de susurros no lleva ningún 5. Cada número que se coloca en la restricción excluye otros más. Ten en cuenta esos límites al buscar las posiciones de un número.
lesson-clue-candidates = Lo que pierde una casilla de una restricción puede afectar también a las demás. Si un lado de un punto blanco solo puede ser 1 o 2, el otro es 1, 2 o 3. En una suma, calcula el mínimo y el máximo que pueden dar sus casillas, sin olvidar que las que se ven entre sí deben ser distintas.
lesson-clue-arrangement = Cuando a una restricción le queden pocas casillas vacías, prueba las formas de rellenarlas, con números distintos en las que se ven entre sí. Puedes eliminar todo candidato que no esté en ninguna de esas formas. Si dos restricciones comparten una casilla, pruébalas juntas.
lesson-clue-locked-digit = Puede que una restricción tenga que llevar cierto número, se rellene como se rellene. En un 9x9, una línea renban de cinco casillas siempre tiene un 5. Entonces, una casilla que ve todas las posiciones de ese número en la restricción no puede llevarlo.
lesson-clue-conflict = Un número situado en una restricción no solo descarta candidatos en su fila, su columna y su caja. Supón que una casilla lleva cierto candidato y marca todo lo que descartaría. Si eso incluye todas las posiciones de un número en alguna unidad, o todos los candidatos de una casilla, el candidato es falso.
lesson-clue-rule-of-45 = En un 9x9, cada unidad suma 45, y ese total puede compararse con las restricciones que tienen sumas. Imagina dos flechas enteras dentro de una caja, con sus círculos fuera. Entonces, las demás casillas de la caja y los dos círculos suman 45. Trátalo como una suma más y mira qué candidatos encajan en ella.
lesson-cage-conflict = Una combinación de una jaula puede usar números imprescindibles para una vecina. Imagina que una jaula de 5 es 1 y 4, o 2 y 3, y que otra casilla de su fila solo puede ser 2 o 3. La segunda combinación dejaría esa casilla sin nada, así que la jaula es 1 y 4. La vecina también puede ser otra jaula, que se quedaría sin forma de alcanzar su suma.
lesson-innie-outie-difference = A veces, las jaulas de una unidad dejan sin cubrir una casilla de dentro y, además, incluyen una de fuera. Compara sus sumas con el total de la unidad y sabrás la diferencia entre esas dos casillas. Si las jaulas suman 6 más que la unidad, la casilla exterior vale 6 más que la interior. Elimina cada candidato que no tenga una pareja así. Si hay más casillas en un lado, lo mismo vale para su suma.
lesson-remote-pair = Busca cuatro o más casillas con los mismos dos candidatos, como 3 y 7, en las que cada una vea la siguiente. A lo largo de esa serie, los dos números deben alternarse. Llama, pues, a las casillas impares y pares: unas llevan el 3 y las otras el 7, aunque no sepas cuáles. Elimina los dos números de toda casilla que vea una impar y una par.
lesson-skyscraper = Elige un número y busca dos columnas en las que solo tenga dos posiciones en cada una. Una posición de cada columna debe estar en la misma fila: esas dos son la base, y las otras dos, las azoteas. La base no puede llevar el número dos veces, así que al menos una azotea lo lleva. Elimina el número de toda casilla que vea las dos azoteas. También funciona de lado.
lesson-two-string-kite = Elige un número y busca una fila y una columna en las que solo tenga dos posiciones en cada una. Son las cuerdas. Un extremo de cada cuerda debe estar en la misma caja, en casillas distintas. La caja no puede llevar el número dos veces, así que al menos uno de los dos extremos lejanos lo lleva. Elimina el número de toda casilla que vea ambos extremos lejanos.
lesson-turbot-fish = Es la idea del rascacielos y de la cometa, con unidades de cualquier tipo. Busca dos unidades en las que un número tenga solo dos posiciones en cada una, por ejemplo una caja y una fila. Si una posición de una ve una posición de la otra, no pueden llevar ambas el número. Por tanto, lo lleva una de las otras dos. Elimina el número de toda casilla que vea estas dos.
lesson-xy-wing = Busca una casilla con solo dos candidatos, por ejemplo 1 y 2. Es el pivote. Ahora busca dos casillas que el pivote vea: una con solo 1 y 3, y otra con solo 2 y 3. Son las pinzas. Lleve el número que lleve el pivote, una de las pinzas será 3. Elimina el 3 de toda casilla que vea las dos pinzas.
lesson-unique-rectangle = Busca cuatro casillas vacías que formen un rectángulo dentro de dos cajas y compartan dos candidatos, por ejemplo 3 y 7. Si las cuatro acabaran siendo 3 y 7, podrías intercambiar esos números y obtener una segunda solución. Un sudoku bien hecho solo tiene una, así que alguna esquina debe llevar otro número. En el caso más sencillo, tres esquinas solo tienen 3 y 7: elimina ambos de la cuarta.
lesson-swordfish = Es un X-Wing de tres líneas, también llamado pez espada. Elige un número y busca tres filas en las que todas sus posiciones estén en las mismas tres columnas. Una fila puede tener solo dos de las tres. Cada fila necesita el número en una columna distinta, así que entre todas lo aportan a las tres columnas. Elimínalo del resto de esas columnas. También funciona intercambiando filas y columnas.
lesson-xyz-wing = Es un XY-Wing cuyo pivote tiene tres candidatos, por ejemplo 1, 2 y 3. Ve una casilla con solo 1 y 3, y otra con solo 2 y 3. Si el pivote es 1 o 2, una de esas casillas será 3. Si no, el propio pivote es 3. Elimina el 3 de toda casilla que vea las tres.
lesson-bug = Hacia el final de un sudoku, puede que a casi todas las casillas vacías les queden dos candidatos. Si les pasara a todas, y cada candidato apareciera justo dos veces en cada unidad, el sudoku no podría tener exactamente una solución. Por tanto, uno de los candidatos adicionales debe ser verdadero. En el caso más sencillo, solo una casilla tiene tres candidatos: lleva el que aparece tres veces en su fila.
lesson-w-wing = Busca dos casillas que no se vean entre sí y que solo tengan los mismos dos candidatos, por ejemplo 3 y 7. Ahora busca una unidad en la que cada posición del 3 vea una de ellas. Si ambas casillas fueran 3, esa unidad no tendría dónde poner su 3. Por tanto, al menos una de ellas es 7. Elimina el 7 de toda casilla que vea las dos.
lesson-empty-rectangle = Elige un número y busca una caja en la que todas sus posiciones estén en una fila y una columna, en forma de L o de cruz. Ahora busca otra columna donde el número solo tenga dos posiciones, una de ellas en esa fila. Si esa lleva el número, la caja debe ponerlo en su propia columna. Si no, lo lleva la otra posición. En ambos casos, elimina el número de la casilla donde la columna de la caja se cruza con la fila de la otra posición. También funciona intercambiando filas y columnas.
lesson-naked-quad = Busca cuatro casillas de una unidad que, entre todas, solo tengan cuatro candidatos distintos. No hace falta que ninguna tenga los cuatro. Cuatro casillas necesitan cuatro números, así que los usarán todos. Elimina esos números de las demás casillas de la unidad.
lesson-hidden-quad = Busca en una unidad cuatro números cuyas posiciones estén todas en las mismas cuatro casillas. Conviene empezar por los números con pocas posiciones. La unidad necesita esos cuatro números, así que ocuparán las cuatro casillas. Elimina de ellas todos los demás candidatos.
lesson-hidden-rectangle = Busca un rectángulo dentro de dos cajas cuyas esquinas compartan dos candidatos, por ejemplo 3 y 7, y parte de una esquina que solo tenga esos. Fíjate en la esquina opuesta. Supón que, tanto en su fila como en su columna, el 3 solo puede ir en el rectángulo. Entonces, un 7 ahí llenaría las cuatro esquinas de treses y sietes, que podrían intercambiarse para dar una segunda solución. Elimina el 7 de esa esquina.
lesson-avoidable-rectangle = Es un rectángulo único que ya has rellenado en parte. Busca cuatro casillas en dos filas, dos columnas y dos cajas, ninguna con un número inicial. Si tres de ellas llevan 4, 9 y 4, con los cuatros en esquinas opuestas, la última no puede ser 9. Si lo fuera, podrías intercambiar los cuatros y los nueves, y el sudoku tendría dos soluciones. Si quedan dos esquinas vacías, y cada una solo tiene el número del patrón y un mismo número adicional, una de ellas lleva ese número adicional.
lesson-finned-x-wing = Busca un X-Wing que solo falle por una o dos posiciones de más, en la misma caja que una de sus esquinas. Esas posiciones son la aleta. O la aleta lleva el número, o el X-Wing funciona como siempre. Por tanto, elimina el número de las casillas que el X-Wing despejaría y que además ven toda la aleta.
lesson-simple-coloring = Elige un número y una unidad en la que solo tenga dos posiciones. Colorea una de azul y la otra de verde. Continúa desde cada una por otras unidades con solo dos posiciones, cambiando siempre de color. El número ocupa todas las casillas azules o todas las verdes. Si dos casillas del mismo color se ven entre sí, elimina el número de todas las de ese color. Elimínalo también de cualquier otra casilla que vea los dos colores.
lesson-jellyfish = Es un X-Wing de cuatro líneas. Elige un número y busca cuatro filas en las que todas sus posiciones estén en las mismas cuatro columnas. Cada fila necesita el número en una columna distinta, así que entre todas lo aportan a las cuatro columnas. Elimínalo del resto de esas columnas. También funciona intercambiando filas y columnas.
lesson-unique-loop = Es un rectángulo único con seis o más esquinas. Busca un bucle de casillas que compartan dos candidatos, con exactamente dos casillas en cada unidad por la que pasa. Si solo llevaran esos dos números, podrías intercambiarlos en todo el bucle y obtener una segunda solución. Por tanto, si solo una casilla del bucle tiene otros candidatos, elimina de ella los dos compartidos.
lesson-finned-swordfish = Busca un Swordfish que solo falle por algunas posiciones de más en una caja. Esas posiciones son la aleta. O la aleta lleva el número, o el Swordfish funciona como siempre. Por tanto, elimina el número de las casillas que el Swordfish despejaría y que además ven toda la aleta.
lesson-wxyz-wing = Busca cuatro casillas que, en conjunto, solo tengan cuatro candidatos, como 1, 2, 3 y 4, y que no se vean todas entre sí. Supón que todos sus unos se ven entre sí, y también sus doses, y sus treses. Entonces esos números solo pueden ocupar tres de las casillas, así que al menos una es 4. Elimina el 4 de toda casilla que vea todos los cuatros de esas casillas.
lesson-x-chain = Elige un número y supón que no va en una de sus posiciones. Si eso le deja una sola posición en alguna unidad, debe ir ahí. Entonces no puede ir en las posiciones que esta ve, lo que quizá le deje una sola en otra unidad, y así sucesivamente. Detente en una posición que deba llevar el número. Lo lleva tu primera casilla o la última, así que elimínalo de toda casilla que vea las dos.
lesson-xy-chain = Esta cadena pasa por casillas que solo tienen dos candidatos. Supón que la primera no es 3, de modo que lleva su otro número. Una casilla que la ve pierde entonces ese número y lleva el otro que le queda, y así sucesivamente. Si llegas a una casilla que resulta ser 3, la primera casilla o la última es 3. Elimina el 3 de toda casilla que vea las dos.
lesson-3d-medusa = Es un coloreado con varios números a la vez. Da un color a un candidato. Da el otro color a su pareja en cualquier casilla con dos candidatos y en cualquier unidad donde su número tenga dos posiciones, y continúa desde ahí. Un color es todo verdadero, y el otro, todo falso. Por tanto, elimina todo candidato que ambos colores descarten. Si un color choca consigo mismo, o deja una casilla sin candidatos, elimina todo ese color.
lesson-finned-jellyfish = Busca un Jellyfish que solo falle por algunas posiciones de más en una caja. Esas posiciones son la aleta. O la aleta lleva el número, o el Jellyfish funciona como siempre. Por tanto, elimina el número de las casillas que el Jellyfish despejaría y que además ven toda la aleta.
lesson-sue-de-coq = En el cruce de una fila con una caja, busca dos casillas con cuatro candidatos entre las dos, por ejemplo 1, 2, 3 y 4. Busca otra casilla de la fila con solo 1 y 2, y otra de la caja con solo 3 y 4. Estas cuatro casillas no pueden repetir ningún número, así que usan los cuatro. Elimina el 1 y el 2 del resto de la fila, y el 3 y el 4 del resto de la caja. También funciona con una columna, y con más casillas y números.
lesson-als-xz = Un conjunto casi bloqueado (ALS, por sus siglas en inglés) es un grupo de casillas de una unidad con un candidato más que casillas, como dos casillas con 1, 2 y 3. Si pierde un número, debe llevar todos los demás. Busca dos conjuntos así que tengan ambos el 1 y el 2, y donde cada 1 de uno vea cada 1 del otro. Uno de ellos debe quedarse sin el 1, así que lleva el 2. Elimina el 2 de toda casilla que vea todos los doses de ambos conjuntos.
lesson-aligned-pair-exclusion = Elige dos casillas y anota todas las formas de rellenarlas. Tacha las que repitan un número en casillas que se ven entre sí. Tacha también las que usen todos los candidatos de una tercera casilla que vea las dos. Si algún candidato no está en ninguna de las formas restantes, elimínalo.
lesson-aic = Supón que un candidato es falso. Si eso deja un solo candidato en su casilla, o una sola posición para su número en una unidad, ese otro es verdadero. A su vez, un candidato verdadero hace falsos los demás de su casilla, y el mismo número en toda casilla que ve. Sigue alternando falso y verdadero, y detente en uno verdadero. Tu primer candidato o el último es verdadero, así que elimina todo candidato que ambos descartarían. Si el último descarta además el primero, la cadena es un bucle continuo, y puedes hacer lo mismo con cada candidato verdadero y el falso que le sigue.
lesson-grouped-aic = Es una cadena de inferencias alternas en la que varios candidatos pueden actuar como uno solo. Un grupo son las posiciones de un número en el cruce de dos unidades, como una caja y una fila. Es verdadero si lo es alguna de ellas, y entonces descarta el número en toda casilla que las vea todas. Así que, si tu cadena deja a un número con un solo grupo en una unidad, continúa desde ese grupo. Como antes, elimina lo que descarten ambos extremos de la cadena.
lesson-franken-fish = En un pez normal, algunas filas tienen todas las posiciones de un número en otras tantas columnas, o al revés. En un pez Franken, una caja puede sustituir a cualquiera de esas líneas. Elige algunas unidades que no compartan ninguna posición del número, y cubre todas sus posiciones con otras tantas unidades. Las primeras aportan el número de cada unidad de cobertura, así que elimínalo del resto de las unidades de cobertura.
lesson-finned-franken-fish = Busca un pez Franken que falle por unas pocas posiciones, que son sus aletas. Una aleta es una posición que queda fuera de las unidades de cobertura, o que comparten dos de las primeras unidades. O una aleta lleva el número, o el pez funciona como siempre. Por tanto, elimina el número de las casillas que el pez despejaría y que además ven todas las aletas.
lesson-als-xy-wing = Es un XY-Wing con un conjunto casi bloqueado en lugar de cada casilla. Supón que el primer conjunto no lleva el 3, de modo que lleva todos sus demás números. Uno de ellos le quita un número al conjunto central, que lleva entonces todos los demás, y uno de estos le quita un número al último conjunto. Si eso pone el 3 en el último, el primer conjunto o el último lleva el 3. Elimina el 3 de toda casilla que vea todos los treses de ambos.
lesson-als-chain = En una cadena, un conjunto casi bloqueado funciona igual que una casilla con dos candidatos. Cuando la cadena le quita un número, debe llevar todos los demás, y puedes continuar desde cualquiera de ellos. Usa tantos conjuntos como necesites, con cualquier otro enlace entre ellos. O es verdadero el número que descartaste al principio, o lo es el último al que llegaste. Elimina lo que ambos descartarían.
lesson-death-blossom = Elige una casilla, que será el tallo. Para cada uno de sus candidatos, busca un pétalo: un conjunto casi bloqueado que perdería ese número y llevaría, por tanto, todos los demás. Si todos los pétalos tienen el 5 entre esos otros números, algún pétalo lleva el 5, valga lo que valga el tallo. Elimina el 5 de toda casilla que vea todos los cincos de todos los pétalos.
lesson-aligned-triple-exclusion = Elige tres casillas y anota todas las formas de rellenarlas. Tacha las que repitan un número en casillas que se ven entre sí. Tacha también las que usen todos los candidatos de otra casilla que vea las tres. Si algún candidato no está en ninguna de las formas restantes, elimínalo.
lesson-nishio = Supón que un número va en cierta casilla, y sigue solo ese número. Táchalo de las casillas que lo ven, y colócalo allí donde a una unidad le quede una sola posición. Si alguna unidad acaba sin lugar para él, la suposición era falsa. Elimina el número de la casilla por la que empezaste.
lesson-pattern-overlay = Elige un número al que le queden pocas posiciones y anota todas las formas de terminar de colocarlo, de modo que aparezca una vez en cada unidad. Cada una de esas formas es un patrón, y la solución contiene uno de ellos. Elimina el número de toda casilla que no esté en ningún patrón. Si una casilla está en todos, escribe en ella el número.
lesson-forcing-chain = Elige una casilla y prueba uno por uno sus candidatos, siguiendo sus consecuencias paso a paso. Uno de ellos debe ser verdadero. Así que, si todos llevan al mismo resultado, por ejemplo que otra casilla no es 5, ese resultado es seguro. También puedes partir de todas las posiciones de un número en una unidad.
lesson-dynamic-forcing-chain = Supón que un candidato es verdadero y sigue sus consecuencias, pero esta vez lleva la cuenta de todo lo que tachas por el camino. Varios de esos descartes juntos pueden dejar una casilla con un solo candidato, o un número con una sola posición, y permitirte avanzar más. Si llegas a algo imposible, la suposición era falsa. Si todos los casos llevan al mismo resultado, ese resultado es seguro.
lesson-nested-forcing-chain = En los sudokus más difíciles, hasta una cadena forzada dinámica se atasca. Entonces, sin abandonar tu primera suposición, haces una segunda y usas toda una cadena para descartar un candidato más. Eso permite que la primera cadena continúe. Casi nadie hace esto sin ayuda de un programa.
lesson-trial-and-error = Cuando nada más funcione, elige una casilla con pocos candidatos y recuerda cómo está el tablero. Prueba un candidato y sigue resolviendo. Si llegas a un callejón sin salida, vuelve atrás y elimina ese candidato. Al final siempre funciona, pero es lento, y un error por el camino es difícil de encontrar.

candidates-in = { $digits-count ->
        [one] el
       *[other] los números
    } { $digits } en { $cells }
candidates-from = { $digits-count ->
        [one] el
       *[other] los candidatos
    } { $digits } de { $cells }
group-cage-at = la jaula de { $sum } en { $cell }
group-diagonal-from = la diagonal que parte de { $cell }
clue-between = { $clue } entre { $first } y { $last }
clue-at = { $clue } de { $first }
clue-from = { $clue } de { $first } a { $last }
cell-is-within = { $cell } va de { $least } a { $most }
cell-is-not = { $cell } no puede ser { $digits }
cell-is = { $cell } es { $digits }
group-has = { $group } tiene { $digits-count ->
        [one] el
       *[other] los números
    } { $digits }

level-easy = fácil
level-medium = medio
level-hard = difícil
level-expert = experto
level-extreme = extremo

technique-full-house = Última casilla libre
technique-cage-single = Última casilla de una jaula
technique-clue-single = Número fijado por una restricción
technique-hidden-single = Único oculto
technique-naked-single = Único desnudo
technique-rule-of-45 = Regla del 45
technique-cage-combination = Combinación de jaula
technique-clue-limits = Límites de una restricción
technique-clue-candidates = Candidatos en una restricción
technique-cage-arrangement = Distribución en una jaula
technique-cage-locked-digit = Número bloqueado en una jaula
technique-wide-rule-of-45 = Regla del 45 en varias unidades
technique-pointing = Candidatos apuntadores
technique-claiming = Reducción caja-línea
technique-cage-claiming = Número reclamado por una jaula
technique-clue-arrangement = Formas de rellenar una restricción
technique-clue-locked-digit = Número bloqueado en una restricción
technique-naked-pair = Par desnudo
technique-common-peer = Vecina común
technique-hidden-pair = Par oculto
technique-clue-conflict = Conflicto por una restricción
technique-law-of-leftovers = Ley de los sobrantes
technique-innies = Casillas interiores (innies)
technique-outies = Casillas exteriores (outies)
technique-naked-triple = Trío desnudo
technique-hidden-triple = Trío oculto
technique-x-wing = X-Wing
technique-cage-conflict = Combinaciones en conflicto
technique-clue-rule-of-45 = Regla del 45 con restricciones
technique-innie-outie-difference = Diferencia entre interiores y exteriores
technique-remote-pair = Par remoto
technique-skyscraper = Rascacielos
technique-two-string-kite = Cometa de dos cuerdas
technique-turbot-fish = Turbot Fish
technique-xy-wing = XY-Wing
technique-unique-rectangle = Rectángulo único
technique-swordfish = Swordfish
technique-xyz-wing = XYZ-Wing
technique-bug = Tumba universal bivalor (BUG)
technique-w-wing = W-Wing
technique-empty-rectangle = Rectángulo vacío
technique-naked-quad = Cuarteto desnudo
technique-hidden-quad = Cuarteto oculto
technique-hidden-rectangle = Rectángulo oculto
technique-avoidable-rectangle = Rectángulo evitable
technique-finned-x-wing = X-Wing con aleta
technique-simple-coloring = Coloreado simple
technique-jellyfish = Jellyfish
technique-unique-loop = Bucle único
technique-finned-swordfish = Swordfish con aleta
technique-wxyz-wing = WXYZ-Wing
technique-x-chain = Cadena X
technique-xy-chain = Cadena XY
technique-3d-medusa = Medusa 3D
technique-finned-jellyfish = Jellyfish con aleta
technique-sue-de-coq = Sue de Coq
technique-als-xz = ALS-XZ
technique-aligned-pair-exclusion = Exclusión de pares alineados
technique-aic = Cadena de inferencias alternas
technique-grouped-aic = Cadena con grupos
technique-franken-fish = Pez Franken
technique-finned-franken-fish = Pez Franken con aleta
technique-als-xy-wing = ALS-XY-Wing
technique-als-chain = Cadena ALS
technique-death-blossom = Flor de la muerte
technique-aligned-triple-exclusion = Exclusión de tríos alineados
technique-nishio = Nishio
technique-pattern-overlay = Superposición de patrones
technique-forcing-chain = Cadenas forzadas
technique-dynamic-forcing-chain = Cadenas forzadas dinámicas
technique-nested-forcing-chain = Cadenas forzadas anidadas
technique-trial-and-error = Ensayo y error

cell-given = Fila { $row }, columna { $column }: { $digit }, número inicial.
cell-entry = Fila { $row }, columna { $column }: { $digit }.
cell-revealed = Fila { $row }, columna { $column }: { $digit }, revelado.
cell-empty = Fila { $row }, columna { $column }: vacía.
cell-invalid = Fila { $row }, columna { $column }: no es un número válido.
cell-hidden = Fila { $row }, columna { $column }: oculta durante la pausa.
cell-wrong = Es incorrecto.
cell-right = Es correcto.
cell-unjudged = Aún no se sabe si es correcto.
cell-repeats = Está en conflicto con { $cell } en { $groups }.
cell-breaks-sum = Su jaula no puede sumar { $sum }.
cell-breaks-clue = Incumple una restricción: { $rule }.
cell-breaks-clue-with = Junto con { $cell }, incumple una restricción: { $rule }.
cell-center-marks = Notas centrales: { $digits }.
cell-corner-marks = Notas de esquina: { $digits }.
cell-impossible-marks = Notas imposibles: { $digits }.
cell-colors = Colores: { $colors }.
cell-houses = En { $houses }.
cell-no-region = Aún no está en ninguna región.
cell-cage = Su jaula debe sumar { $sum }: { $cells }.
clue-board = { $rule }.
clue-board-value = { $rule } ({ $value }).
clue-cells = { $rule }: { $cells }.
clue-value = { $rule } ({ $value }): { $cells }.
clue-outside = { $rule } ({ $value }): de { $first } a { $last }.
clue-digits = { $rule } ({ $digits }): { $cells }.
clue-rows = { $rule }, que puede rellenarse de { $count } { $count ->
        [one] forma
       *[other] formas
    }: { $cells }.
clue-hidden = Oculta durante la pausa.
status-playing = Casillas rellenadas: { $filled } de { $cells }.
status-digit = El { $digit } está seleccionado. Por colocar: { $count }.
status-mistakes = Errores: { $mistakes }.
status-mistakes-left = Errores: { $mistakes } de { $limit }.
status-paused = La partida está en pausa.
status-won = Resuelto en { $time }.
status-lost = Partida perdida.
status-revealed = Se muestra la solución.
status-editing = Escribe los números iniciales y luego fíjalos para jugar.
status-regions = Regiones dibujadas: { $count } de { $size }.
untimed-revealed = Esta partida no registra tiempo porque se mostró la solución.
untimed-lost = Esta partida no registra tiempo porque ya se perdió una vez.
untimed-hint = Esta partida no registra tiempo porque se usó una pista.
untimed-revealed-cell = Esta partida no registra tiempo porque se reveló una casilla.
untimed-filled = Esta partida no registra tiempo porque se colocaron números automáticamente.
untimed-checked = Esta partida no registra tiempo porque se comprobó si había errores.
untimed-restarted = Esta partida no registra tiempo porque se reinició el reloj.
untimed-paused = Esta partida no registra tiempo porque el tablero se mostró durante una pausa.
untimed-head-start = Esta partida no registra tiempo porque el sudoku se escribió a mano o ya estaba empezado.
untimed-several-solutions = Esta partida no registra tiempo porque el sudoku tiene más de una solución.
untimed-nearly-full = Esta partida no registra tiempo porque el sudoku tiene muy pocas casillas vacías.
untimed-seen = Esta partida no registra tiempo porque el sudoku ya se había visto antes.
rules-boxes = Rellena cada casilla vacía con un número del 1 al { $highest }, de modo que cada fila, cada columna y cada caja de borde grueso contenga cada número exactamente una vez.
rules-jigsaw = Rellena cada casilla vacía con un número del 1 al { $highest }, de modo que cada fila, cada columna y cada región de borde grueso contenga cada número exactamente una vez.
rules-letters = Las letras representan los números mayores que 9: la A es el 10, y así sucesivamente.
rules-diagonal = Cada diagonal marcada también contiene cada número exactamente una vez.
rules-windoku = Cada ventana sombreada también contiene cada número exactamente una vez.
rules-extra-houses = Cada grupo sombreado de { $size } casillas también contiene cada número exactamente una vez.
rules-disjoint = Las casillas que ocupan la misma posición en sus cajas también contienen cada número exactamente una vez.
rules-killer = Los números de una jaula de línea discontinua suman el número de su esquina, y ninguno se repite. Una fila, columna o caja entera suma { $sum }.
rules-only-at = Eso solo vale para las restricciones de ese tipo que empiezan en { $cells }.
rules-givens = Los números que aparecen al empezar son los números iniciales. No se pueden cambiar.
rules-winning = Un número que incumple una regla está en conflicto. Ganas cuando el tablero está completo y no hay conflictos.
rules-tip = Para empezar, elige un número y una caja, y busca la única casilla de esa caja donde el número no causa ningún conflicto.
rules-killer-tip = Para empezar, busca una jaula con una suma muy baja o muy alta: pocas combinaciones de números la alcanzan.
hint-look = Fíjate en { $groups }.
hint-look-for = En { $groups }, busca esto: { $techniques }.
hint-look-for-several = Empieza por { $groups }. El siguiente número requiere { $steps } { $steps ->
        [one] paso, que usa
       *[other] pasos, que usan
    }: { $techniques }.
hint-look-for-cell = Empieza por { $groups }. Llegar a { $cell } requiere { $steps } { $steps ->
        [one] paso, que usa
       *[other] pasos, que usan
    }: { $techniques }.
hint-clue = Fíjate en { $clues }.
hint-clue-for = En { $clues }, busca esto: { $techniques }.
hint-clue-for-several = Empieza por { $clues }. El siguiente número requiere { $steps } { $steps ->
        [one] paso, que usa
       *[other] pasos, que usan
    }: { $techniques }.
hint-clue-for-cell = Empieza por { $clues }. Llegar a { $cell } requiere { $steps } { $steps ->
        [one] paso, que usa
       *[other] pasos, que usan
    }: { $techniques }.
mistake-in = Hay un error en { $groups }.
mistake-in-entry = Uno de los números que has colocado en { $groups } es incorrecto.
mistake-in-notes = En las notas de una casilla de { $groups } falta su número correcto.
wrong-entry = { $cell } no es { $digit }. Bórralo.
incompatible-entry = Ninguna solución tiene el { $digit } en { $cell } junto con los números que colocaste antes. Bórralo.
invalid-input = { $cell } contiene algo que no es un número válido. Bórralo.
lost-note = Nada descarta el { $digit } en { $cell }. Vuelve a anotarlo.
review-deduced = El { $digit } en { $cell } se demostraba así: { $techniques }.
review-guess = El { $digit } en { $cell } fue una conjetura: era correcto, pero aún nada lo demostraba.
review-mistake = El { $digit } en { $cell } fue un error.
review-helped = El { $digit } en { $cell } se colocó con ayuda.
review-choice = El { $digit } en { $cell } fue una elección libre: también valía otro número.
review-unjudged = Llevaría demasiado tiempo averiguar cómo se demostraba el { $digit } en { $cell }.
refused-given = { $cell } tiene un número inicial y no se puede cambiar
refused-paused = la partida está en pausa
refused-playing = los números iniciales ya están fijados
refused-won = la partida ya está ganada
refused-lost = la partida está perdida
refused-revealed = ya se ha mostrado la solución
refused-editing = aún se están editando los números iniciales
refused-previewing = se muestra la solución; reinicia para volver a editar los números iniciales
refused-undo = no hay nada que deshacer
refused-redo = no hay nada que rehacer
refused-no-checkpoint = no hay ningún punto de control anterior
refused-no-mistake = no hay ningún error en el tablero
refused-second-chance = solo hay segunda oportunidad en una partida perdida por errores
refused-no-hint = no se muestra ninguna pista para esta posición: pide una primero
refused-unavailable-step = ese paso no corresponde a esta posición: vuelve a pedir la lista de pasos
refused-not-over = solo se puede repasar una partida terminada
refused-solved = el tablero está resuelto: solo falta validarlo
refused-invalid-input = { $cell } tiene un contenido no válido: bórralo o escribe un número
refused-repeat = los números iniciales están en conflicto: { $first } y { $second } repiten el { $digit } en { $group }
refused-repeat-in-box = los números iniciales están en conflicto: { $first } y { $second } repiten el { $digit } en { $group }, suponiendo cajas de { $height } de alto y { $width } de ancho
refused-sum = los números iniciales están en conflicto: con los que tiene, { $cage }, en { $cell }, no puede sumar { $sum }
refused-clue = los números iniciales están en conflicto: los de { $cell } incumplen la restricción { $clue } ({ $rule })
refused-no-solution = con estos números iniciales no hay solución
refused-several-solutions = con estos números iniciales hay más de una solución
refused-size = el sudoku es de { $found }x{ $found }, pero se pidió uno de { $asked }x{ $asked }
refused-variant = se pidió la variante { $variant }, pero ni el sudoku ni el diseño tienen sus regiones, jaulas o restricciones
refused-clues = el sudoku tiene restricciones que este programa no ha declarado que dibuja: debe activar SUDOKIT_OPTION_DRAWS_CLUES, o draws_clues en sus opciones
refused-empty-list = la lista no tiene ningún sudoku de nivel { $level }
refused-grade-not-in-list = la lista no tiene ningún sudoku de grado { $grade }
refused-in-list = línea { $line }: { $detail }
refused-color = el color { $color } está fuera de rango: los colores van del 1 al { $highest }
refused-system-clock = esta partida usa el reloj del sistema: la aplicación solo puede proporcionar el tiempo si lo indica al empezar
data-foreign = los datos no son de este tipo, o no son de sudokit
data-truncated = los datos están dañados: terminan antes de lo debido
data-checksum = los datos están dañados: la suma de verificación no coincide
data-inconsistent = los datos están dañados: contienen valores imposibles
data-newer = los datos usan la versión { $version } del formato y necesitan un sudokit más reciente
data-newer-feature = los datos tienen una regla, un ajuste u otro elemento que necesita un sudokit más reciente
data-clues = la partida tiene restricciones que este programa no ha declarado que dibuja: debe cargarla con SUDOKIT_OPTION_DRAWS_CLUES, o con draws_clues en sus opciones

refused-out-of-budget = se agotó el límite de cálculo antes de obtener una respuesta
refused-cancelled = se canceló la llamada

generate-own-rules = las de tu diseño

generate-version = no existe la versión { $version } del generador: esta biblioteca tiene la versión 1
generate-givens = ningún sudoku tiene { $range } números iniciales: una solución única requiere de { $fewest } a { $cells }
generate-symmetry = ningún patrón de { $range } números iniciales tiene simetría { $symmetry }
generate-minimal = no se conoce ningún sudoku mínimo con más de { $most } números iniciales
generate-too-full = un sudoku con { $givens } números iniciales está demasiado lleno para tener una puntuación de { $rating }
generate-ratings = no se puede crear un sudoku con una puntuación de { $range }: para el generador, la escala no tiene ningún valor ahí
generate-level = ningún sudoku de nivel { $level } tiene una puntuación de { $range }
generate-technique = un sudoku cuya técnica más difícil es { $technique } nunca tiene una puntuación de { $range }: no pidas nivel ni puntuación
generate-grade = ningún sudoku de grado { $grade } tiene una puntuación de { $range }: pide el grado sin nivel, puntuación ni técnica
generate-cages-below-grade = estas jaulas son de grado { $found } sin números iniciales, así que ningún sudoku con ellas llega a { $wanted }
generate-too-large-for-grade = verificar un killer de grado { $grade } lleva demasiado tiempo en tableros de más de { $size }x{ $size }: pide como máximo el grado { $hardest }
generate-not-practised = no hay sudokus de práctica para { $technique }
generate-cages-too-easy = estas jaulas tienen una puntuación de { $rating } sin números iniciales, así que ningún sudoku con ellas llega a { $lowest }
generate-not-on-layout = la técnica { $technique } no sirve en este diseño: pide la variante a la que pertenece
generate-too-large-for-minimal = verificar un sudoku mínimo lleva demasiado tiempo en tableros de más de { $size }x{ $size }
generate-too-large-for-extreme-killer = verificar un killer extremo lleva demasiado tiempo en tableros de más de { $size }x{ $size }
generate-no-extra-houses = el generador no inventa unidades extra: proporciona un diseño que las tenga
generate-no-clues = indica qué restricciones generar, como thermometer, o proporciona un diseño que tenga alguna
generate-too-large-for-extreme-clues = los sudokus extremos con estas reglas requerirían ensayo y error en tableros de más de { $size }x{ $size }
generate-unsuited = la variante { $variant } { $why }
generate-disjoint-jigsaw = los grupos disjuntos se basan en las posiciones dentro de cajas rectangulares, que un sudoku irregular no tiene
generate-clash = ninguna cuadrícula de { $size }x{ $size } cumple a la vez estas reglas: { $names }
generate-always-easy = un 4x4 clásico siempre es fácil: pide ese nivel o el grado 1, o añade una variante
generate-no-solution = ninguna cuadrícula cumple todas las reglas de este diseño
generate-no-grid-found = tras una larga búsqueda, no se encontró ninguna cuadrícula que cumpla todas las reglas de este diseño
generate-no-puzzle-found = este diseño no tiene sudokus así, o tiene demasiado pocos para encontrar uno en { $tries } { $tries ->
        [one] intento
       *[other] intentos
    }: pide otro nivel o grado, o renuncia a otro requisito
range = entre { $lowest } y { $highest }

symmetry-none = ninguna
symmetry-half-turn = rotacional de 180°
symmetry-quarter-turn = rotacional de 90°
symmetry-mirror = especular
symmetry-diagonal = diagonal

form-share-code = código para compartir
bad-two-codes = hay dos: pon cada uno en una línea
bad-damaged-code = está dañado o incompleto: vuelve a copiarlo entero
bad-newer-code = se creó con una versión más reciente: actualiza para leerlo

read-line = línea { $line }: { $fault }
read-no-puzzle = el texto no contiene ningún sudoku en un formato conocido
read-unknown-format = { $text } tiene un formato desconocido: no se encontró ningún sudoku
read-unknown-list = { $text } da comienzo a { $what }, en un formato desconocido: escribe el sudoku como cuadrícula o como JSON
read-unknown-xml = <{ $root }> es un formato desconocido: no contiene una partida de Open Sudoku ni de KSudoku, ni una imagen nuestra
read-only-solution = esto contiene una solución, pero ningún sudoku en un formato conocido
read-only-regions = esto es un mapa de regiones irregulares sin sudoku: escribe ambos como números|regiones
read-second-puzzle = aquí empieza un segundo sudoku, pero solo se esperaba uno
read-cut-short = esto anuncia { $announced } { $announced ->
        [one] sudoku
       *[other] sudokus
    }, pero solo hay { $found }
read-not-text = esto es { $what }: no se puede leer como texto
read-lfs-pointer = esto es un puntero de Git LFS, no el archivo en sí: ejecuta `git lfs pull`
read-too-large = este tablero es de { $size }x{ $size }, pero el mayor que se admite es de 25x25
read-overlapping = son cuadrículas superpuestas, como las de un samurái, y no se admiten
read-rounded-number = una hoja de cálculo ha convertido el sudoku en el número { $number }: importa su columna como texto
read-short-number = hay { $found } casillas, pero un sudoku tiene 81: puede que una hoja de cálculo haya quitado los ceros del principio
read-spreadsheet-error = { $symbol }, en { $cell }, es un error de hoja de cálculo, no una casilla
read-too-long = { $part } supera el límite de { $limit } bytes
read-too-deep = este documento tiene más de { $limit } niveles de anidación
read-stray = { $text } no es un sudoku: empieza los comentarios con #
read-symbol = { $symbol }, en { $cell }, no es una casilla: escribe un número del 1 al { $size }, o . si está vacía
read-cell-count = hay { $found } { $found ->
        [one] casilla
       *[other] casillas
    }, pero un sudoku tiene { $expected }
read-row-length = hay { $found } { $found ->
        [one] casilla
       *[other] casillas
    }, pero una fila tiene { $size }
read-row-count = la cuadrícula que empieza aquí tiene { $rows }, pero necesita { $size }
read-malformed = error de formato ({ $what }): { $reason }
read-unsupported-rule = no se admite «{ $rule }», y sin una de sus reglas este sería otro sudoku
read-mistaken-boxes = los números iniciales están en conflicto con las cajas de { $height }x{ $width } que se supusieron, de { $height } de alto y { $width } de ancho, pero tienen solución única con cajas de { $width } de alto y { $height } de ancho: dibuja los bordes, o escribe el sudoku como JSON con "regions"
read-lacks-variant = el sudoku no indica dónde se aplican las reglas de la variante { $variant }: escríbelo como JSON
read-unsupported-format = no se admite { $what }
read-needs-server = el enlace no contiene el sudoku, así que hace falta un servidor para leerlo: pega el sudoku
read-left-out = esta compilación no incluye la lectura de { $what }: activa la característica `formats`
read-not-basic = no se puede leer { $what }: { $why }
read-perhaps-not-basic = { $fault }. Si no es un error: { $why }
read-one-row = 1 fila
read-rows = { $count } filas
read-only-basic = la compilación para juegos solo lee líneas, cuadrículas, códigos para compartir y el JSON de sudokit; los demás formatos requieren la compilación completa

read-companion-board = un tablero que pertenece a otro
unread-in-this-build = { $what }, que esta compilación no puede leer,

unread-blanks = la mezcla de { $first } y { $other } para las casillas vacías
other-format-candidates = una línea de 729 candidatos

outcome-no-solution = no tiene solución
outcome-several-solutions = tiene más de una solución
outcome-other-solution = tiene una solución distinta de la que lo acompaña
outcome-full = es una cuadrícula completa, así que quizá sea solo la solución
outcome-interrupted = no se resolvió, porque { $why }
read-doubt = es posible interpretar { $what } como { $meaning }, y el sudoku, tal como se leyó, { $outcome }: { $advice }

unread-regions = el mapa de regiones

starts-unordered-cells = casillas que no están en orden de lectura
unread-marks = las marcas de algunas casillas

unread-flag = el indicador { $flag }

other-format-ipuz = un pasatiempo ipuz que no es un sudoku
other-rule-operator = una jaula con { $operator }
other-rule-cage-without-sum = una jaula sin suma
bad-zone = una zona o una jaula no encaja en el tablero

form-killer-code = código de killer

form-ksudoku = partida guardada de KSudoku
bad-element = su { $element } no tiene { $key }
bad-group-count = tiene demasiados grupos
other-format-three-dimensions = un tablero en tres dimensiones
bad-history = el historial aparece antes que el sudoku
bad-move-off-board = una jugada está fuera del tablero

other-format-gnome-save = una partida guardada de GNOME Sudoku
form-ipuz = ipuz

other-format-open-sudoku = esta versión de las casillas de Open Sudoku
form-open-sudoku = partida de Open Sudoku
bad-open-sudoku-cell = una casilla no tiene la forma valor|notas|editable

bad-direction = { $name } no es una dirección
bad-copy = una copia tiene más o menos casillas que su original
other-rule-negative = regla negativa de { $rule }

unread-parity = la paridad de algunas casillas
unread-given-marks = las notas iniciales
unread-drawing = el dibujo de un elemento { $key }

unread-fog = la niebla
unread-colors = el color de algunas casillas
unread-cage = el dibujo de una jaula
other-rule-no-region = una casilla sin región
other-format-not-square = un tablero que no es cuadrado
other-format-repeats = un tablero cuyas filas y columnas pueden repetir números
form-link = enlace
bad-cell = { $name } no es una casilla del tablero
bad-missing = falta { $key }
bad-part = en su { $name }, { $reason }

unread-unfinished-clue = una restricción inacabada de tipo { $rule }
bad-clue-count = hay más de { $most } restricciones
bad-bulb = una línea no empieza en su bulbo
bad-outside-clue = la restricción de { $place } no apunta a ninguna casilla

other-rule-global-entropy = entropía global
other-rule-look-and-say-cages = jaulas de mira y di
other-rule-sequence-lines = líneas de secuencia
other-rule-lockout-lines = líneas de exclusión
other-rule-double-arrows = flechas dobles
other-rule-numbered-rooms = habitaciones numeradas
other-rule-row-indexers = índices de fila
other-rule-column-indexers = índices de columna
other-rule-custom-constraint = una restricción personalizada
unread-line = el dibujo de una línea
unread-symbol = el dibujo de un símbolo
unread-drawn-clue = una restricción que solo está dibujada
other-rule-type = la restricción de tipo { $number }
other-rule-negative-dots = una regla negativa que se aplica también en los puntos del otro color
other-rule-slow-thermometers = termómetros lentos
unread-branching-line = una línea de tipo { $rule } que se ramifica
other-rule-one-region-sum = una sola suma para todos los pasos de una línea por una región
bad-place = { $place } está fuera del tablero
other-rule-partly-negative = regla negativa de { $rule } solo para algunos valores
other-rule-own-groups = líneas con sus propios grupos de números

other-format-digits = un tablero cuyos números no van del 1 a su tamaño
other-rule-second-regions = un segundo conjunto de regiones

unread-drawing-under = el dibujo incluido en { $key }
unread-pencil-marks = las notas
other-format-region-size = un tablero cuyas regiones no tienen el tamaño de sus filas

bad-state = en su { $section } faltan algunos números iniciales
form-sdk = archivo .sdk

other-format-solo-seed = una semilla aleatoria de Solo (su identificador de partida sí)
form-solo-id = identificador de Solo
bad-no-givens = le faltan los números iniciales
bad-no-regions = le faltan las regiones
bad-no-cages = le faltan las jaulas
bad-no-sums = le faltan las sumas
bad-sums = cada jaula necesita exactamente una suma
bad-extra-parts = tiene más partes de las que indican sus parámetros
bad-symbol = { $symbol } no puede aparecer en una cuadrícula
bad-walls = sus paredes no encajan en el tablero

form-solo-save = partida guardada de Solo
other-format-not-solo = una partida guardada de un juego de Simon Tatham distinto de Solo
bad-state-position = STATEPOS no es un número
bad-move = una jugada no encaja en el tablero

form-links = enlaces

other-format-penpa = un enlace de Penpa
other-format-site = un enlace a este sitio
other-format-old-sudokuwiki = el antiguo enlace con candidatos de SudokuWiki

unread-value = otro valor ({ $fault })

other-format-gnome-share = un texto para compartir de GNOME Sudoku
starts-map = un mapa de regiones irregulares o de jaulas de un killer

bad-row = ningún campo de { $row } es un sudoku
form-row = fila

unread-grid-below = la cuadrícula de marcas de abajo

form-line = línea
bad-groups = sus grupos de casillas tienen longitudes distintas

unread-candidates = los candidatos

starts-number-lines = una lista de números, como las jaulas de un killer o un número inicial por línea

starts-cage-map = un mapa de las jaulas de un killer

bad-cut-short = el contenido está incompleto
bad-no-data = una partida no tiene datos

form-hodoku = línea de HoDoKu
bad-deleted-candidate = { $item } no es un candidato eliminado: escribe su número, su fila y su columna, como en 436
bad-last-candidate = { $item } elimina el último candidato de su casilla

starts-numbers = una lista de números, como las jaulas de un killer o las posiciones de los números iniciales

form-json = JSON
bad-type = se esperaba { $what }, pero se encontró { $found }
json-array = una lista
json-object = un objeto
bad-key-twice = la clave { $key } aparece dos veces
json-number = un número entero

bad-no-kind = una regla no tiene "kind"
bad-no-cells = una jaula no tiene "cells"
bad-no-sum = una jaula no tiene "sum": indica null si no debe tener suma
bad-position = "position" no es una línea de HoDoKu
bad-position-givens = "position" tiene otros números iniciales
bad-color = no existe el color { $color }: los colores van del 1 al 32

this-puzzle = este sudoku

meaning-overlap = cuadrículas superpuestas
meaning-regions = las regiones de un sudoku irregular, que quedaron sin leer
meaning-cages = la lista de jaulas de un killer, que quedó sin leer
meaning-extra-houses = unidades extra, que quedaron sin leer
meaning-map = unidades distintas de las de un sudoku irregular
meaning-clues = restricciones
meaning-rule = una regla que quedó sin leer
advice-variant = añade la variante con --variant { $name }, o en las opciones de la partida
advice-json = escribe el sudoku como JSON con { $keys }
advice-overlap = esas cuadrículas no se admiten
advice-unsupported = esa regla no se admite
advice-regions = escribe el sudoku como números|regiones, o como JSON con "regions"
advice-cages = escribe el sudoku como JSON con "cages", cada una con "sum" y con "cells" numeradas desde 0
advice-candidates = como datos de partida solo se admiten números iniciales
advice-unknown = añade con --variant una regla para todo el tablero, y cualquier otra en JSON

bad-borders = sus bordes no delimitan cajas iguales, y un sudoku irregular necesita JSON
form-grid = cuadrícula

unread-map-above = el mapa de arriba

this-document = este documento
form-utf-16 = UTF-16
file-zip = un archivo zip, o una hoja de cálculo que hay que guardar como CSV
file-gzip = un archivo gzip
file-pdf = un PDF
file-picture = una imagen
file-binary = contenido binario, o UTF-16 sin marca de orden de bytes

this-line = esta línea
form-xml = XML
starts-cage-list = la lista de jaulas de un killer
other-format-latin-square = un cuadrado latino, sin cajas
bad-damaged = el contenido está dañado o incompleto
bad-number = una casilla no es un número
bad-no-puzzle = no contiene ningún sudoku
bad-no-game-id = no contiene ningún identificador de partida
form-link-of = enlace de { $site }
bad-lacks = no tiene { $part }

write-cannot-hold = el formato { $format } no puede guardar { $rule }: usa json o svg
write-cannot-hold-clue = el formato { $format } no puede guardar la regla { $rule } de este sudoku: usa json o code
write-code-too-long = el código del sudoku sería demasiado largo para volver a leerlo: usa json
write-cannot-hold-progress = el formato { $format } no puede guardar { $progress }: escribe solo los números iniciales, o usa code
write-bad-address = { $address } no es la dirección de una página: necesita un esquema, como https:, y no puede tener espacios
write-left-out = esta compilación no incluye el formato { $format }: usa la completa, con la característica `formats`
lost-cages = jaulas
lost-diagonals = diagonales
lost-extra-houses = unidades extra
lost-regions = regiones irregulares
lost-size = un tamaño distinto de 9x9
lost-boxes = cajas de esta forma
lost-entries = números colocados
lost-colors = colores
lost-notes = notas
