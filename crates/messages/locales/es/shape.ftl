shape-least-is = El mínimo es { $formulas }.
shape-attained = Una misma estrategia alcanza todas las cotas, y ningún programa puede hacerlo mejor.
shape-bounds-are = Las cotas son { $formulas }.
shape-unattainable = Ninguna estrategia alcanza por sí sola todas las cotas, así que los puntos se calculan con la mejor conocida.
shape-out-of-budget = La búsqueda agotó su presupuesto. Las cotas están demostradas, pero quizá sean demasiado bajas para alcanzarlas, así que los puntos se calculan con la mejor estrategia conocida.
shape-world-column = mundo
shape-bound-column = cota
shape-best-column = mejor hallado
shape-bound = { $exact ->
        [true] { GROUPED($bound) }
       *[false] al menos { GROUPED($bound) }
    }
shape-title-measure = Mide el mundo
shape-task-value = el valor de `{ $answer }`{ $uses_rooms ->
        [true] , donde `rooms` es el número de cuartos
       *[false] {""}
    }
shape-title-count = Cuenta los cuartos
shape-task-rooms = el número de cuartos
shape-start-where = cualquier cuarto donde se cumpla `{ $condition }`
shape-start-anywhere = cualquier cuarto
shape-largest = ningún tamaño supera { $largest }
shape-no-largest = no hay un tamaño máximo
shape-statement =
    El mundo mide `{ $width }` casillas de ancho y `{ $height }` de alto, con { $names } a partir de 1. Las coordenadas x e y
    se cuentan desde 0 abajo a la izquierda: una casilla es un cuarto si se cumple `{ $room }`. El robot puede empezar en { $start }.

    El robot solo ve las puertas del cuarto en el que está. Preguntar si hay una puerta no cuesta nada, pero
    cruzarla cuesta un movimiento. Tu programa debe mostrar { $task }, con la menor
    cantidad de movimientos posible. No conoce el tamaño del mundo, y { $largest }.
shape-statement-claim =
    Indica tu peor caso en un comentario al principio del archivo, como una fórmula en función de { $names }; por ejemplo,
    `movimientos: 3*{ $first } + 1`. No hace falta que se cumpla en tamaños menores que 3. Si ninguna fórmula es exacta, escribe
    `movimientos: como máximo 3*{ $first } + 1`. Si tu afirmación es cierta, ganas puntos.
shape-example-heading = Ejemplo
shape-example = El robot es `@`, en `###` no hay cuarto y el norte está arriba. Aquí { $sizes }, y el programa muestra `{ $answer }`.

shape-page-withheld = Tu ejercicio no revela su fórmula, así que no se muestra el mínimo de movimientos.
shape-page-change-it = cámbialo

shape-page-for-teachers = Para docentes
shape-page-parameters = Parámetros
shape-page-parameters-example = n, o a, b
shape-page-width = Ancho
shape-page-height = Alto
shape-page-room = Hay cuarto si
shape-page-start = Puede empezar si
shape-page-start-default = todos los cuartos
shape-page-answer = Respuesta
shape-page-sizes = Tamaños hasta
shape-page-worlds = Los primeros mundos
shape-page-wrong = Qué está mal
shape-page-moves = Movimientos desde el peor inicio
shape-page-intro-html = Con cuatro líneas creas un ejercicio nuevo para el robot, y gridlab encuentra su mínimo de movimientos. x e y se cuentan desde 0 abajo a la izquierda. Usa números enteros, <code>+ - * / % ^</code>, comparaciones, <code>and or not</code> y <code>abs min max</code>.
shape-page-table = Los movimientos de cada tamaño
shape-page-size = Tamaño
shape-page-bound = Cota demostrada
shape-page-best = Mejor hallado
shape-page-at-least = al menos { $bound }
shape-page-download = Descargar el ejercicio
shape-page-next-html = Tiene enunciado y programas iniciales, y los estudiantes pueden abrirlo tal como está. Para cambiarlo, descomprímelo y ejecuta <code>gridlab exercise check { $name }</code>

shape-parameter-count = una figura tiene uno o dos parámetros, no { $count }
shape-parameter-count-help = indica uno, como n, o dos, como a y b
shape-bad-name = el nombre de un parámetro es una palabra de hasta { $max } letras
shape-bad-name-help = usa un nombre como n o brazo
shape-taken-name = `{ $name }` ya tiene un significado
shape-taken-name-help = elige otro nombre
shape-same-names = los dos parámetros se llaman `{ $name }`
shape-same-names-help = cambia el nombre de uno de los dos

shape-error = { $part }: { $cause }; { $help }

shape-wanted-operator = un operador
shape-ends-early = termina donde hace falta { $wanted }
shape-ends-early-help = completa la expresión
shape-write-instead = escribe `{ $other }`
shape-whole-numbers-help = solo hay números enteros, y `/` redondea hacia abajo
shape-multiply-help = para multiplicar, escribe `*`, como en 2*{ $name }
shape-operators-help = usa números enteros, + - * / % ^, comparaciones, and, or, not, abs, min y max
shape-unexpected = `{ $token }` está donde hace falta { $wanted }
shape-too-deep = esto tiene más de { $max } niveles de anidamiento
shape-too-deep-help = escríbelo con menos paréntesis
shape-overflow = esto se desborda
shape-overflow-help = mantén todos los números por debajo de 2^63
shape-wanted-value = un número o un nombre
shape-unknown-name-help = { $part } puede usar { $names }
shape-unknown-name = aquí no se conoce el nombre `{ $token }`
shape-open-bracket = este paréntesis nunca se cierra
shape-open-bracket-help = agrega un `)`
shape-wanted-bracket = un operador o `)`
shape-argument-count = `{ $name }` no puede recibir { $values } { $values ->
        [one] valor
       *[other] valores
    }
shape-argument-count-help = escribe abs(a), min(a, b) o max(a, b)

shape-no-such-world = la figura no tiene ningún mundo con { $values }
shape-no-such-world-help = cada parámetro tiene un valor, desde 1 hasta `largest`
shape-bad-size = con { $label }, el mundo mediría { $width } de ancho y { $height } de alto
shape-bad-size-help = un lado mide de 1 a { $side }, y un mundo tiene como máximo { $area } casillas
shape-no-start = con { $label }, el robot no puede empezar en ningún cuarto
shape-no-start-help = haz que `start` se cumpla en algún cuarto; x e y se cuentan desde 0 abajo a la izquierda
shape-large-answer = con { $label }, la respuesta es { $answer }
shape-large-answer-help = una respuesta tiene como máximo 15 dígitos
shape-empty = con { $label }, el mundo está vacío
shape-empty-help = haz que `room` se cumpla en alguna casilla; x e y se cuentan desde 0 abajo a la izquierda
shape-not-connected = con { $label }, el mundo no es conexo: ningún camino lleva de { $first } a { $room }
shape-not-connected-help = une las partes; los cuartos que solo se tocan en una esquina no tienen puerta entre sí

shape-unanswerable = no se puede responder: ningún recorrido distingue { $one } de { $other }, pero sus respuestas son { $answer } y { $other_answer }
shape-unanswerable-help = pide algo que los cuartos determinen, haz que los mundos sean distintos o fija `largest`

shape-needs-condition = esto es un número, y aquí hace falta una condición
shape-needs-condition-help = compáralo con algo, como en x + y < 5
shape-needs-number = esto es una condición, y aquí hace falta un número
shape-needs-number-help = escribe uno, como 2*{ $name }
shape-divides-by-zero = esto divide entre cero
shape-divides-by-zero-help = evita que el divisor sea 0
shape-negative-power = este exponente es menor que 0
shape-negative-power-help = usa un exponente mayor o igual que 0
shape-error-when = { $cause } cuando { $values }

shape-too-long = una expresión tiene como máximo { $max } caracteres
shape-too-long-help = escribe una más corta
shape-stray-bracket = este paréntesis no cierra nada
shape-stray-bracket-help = quítalo, o abre uno antes
