rule-changed-while-looping-summary = Una colección que cambia mientras un ciclo la recorre
rule-changed-while-looping-explanation = Un ciclo recuerda por dónde va en una colección, pero se pierde cuando se agregan o se quitan elementos.
rule-changed-while-looping = Se modifica una colección mientras un ciclo la recorre. Recorre una copia.

rule-division-by-zero-summary = Una división entre 0
rule-division-by-zero-explanation = Ni `/` ni `%` pueden tener un 0 a su derecha.
rule-division-by-zero = Revisa cada / y cada %: el número que le sigue no debe ser 0.
rule-division-by-zero-written = Esto divide entre 0.

rule-index-out-of-range-summary = Un índice que queda fuera de su lista
rule-index-out-of-range-explanation = Una lista de n elementos tiene los índices de 0 a n - 1. Comprueba un índice antes de usarlo y fíjate en la última vuelta del ciclo que le da su valor.
rule-index-out-of-range-probed =
    { $written ->
        [true] Aquí el índice `{ $index }`
       *[false] Aquí el índice
    } vale { $value }, pero `{ $list }` { $size ->
        [0] no tiene elementos, así que ningún índice es válido.
        [one] tiene 1 elemento, así que su único índice es 0.
       *[other] tiene { GROUPED($size) } elementos, así que sus índices van de 0 a { $last }.
    }
rule-index-out-of-range-negative = El índice es { $index }, pero la longitud es { $size }. Un índice nunca es menor que 0.
rule-index-out-of-range-wrapped = El índice bajó de 0, y en un número sin signo eso se convierte en un valor enorme. Compruébalo antes de usarlo.
rule-index-out-of-range-known = El índice es { $index }, pero la longitud es { $size }. Los índices van de 0 a la longitud menos uno.
rule-index-out-of-range-vector = El índice es { $index }, pero el tamaño es { $size }. Los índices van de 0 al tamaño menos uno.
rule-index-out-of-range-rust = El índice es { $index }, pero la longitud es { $size }. Los índices van de 0 a la longitud menos uno.
rule-index-out-of-range-empty = Se intenta sacar algo de una lista vacía.
rule-index-out-of-range = Un índice queda fuera de su lista. Los índices van de 0 a la longitud menos uno.
rule-index-out-of-range-sanitizer = Esta línea lee o escribe fuera de un arreglo. Revisa cada índice, y que en cada arreglo quepa lo que se guarda en él. Un texto necesita un elemento más que su cantidad de caracteres.

rule-input-exhausted-summary = Leer más allá del final de la entrada
rule-input-exhausted-explanation = Un programa recibe exactamente la entrada que describe el enunciado. No llegan más datos.
rule-input-exhausted = El programa intentó leer más datos de los que hay. Compara lo que lee con el enunciado.

rule-line-needs-split-summary = Varios valores en una línea de la entrada, leídos como uno solo
rule-line-needs-split-explanation = input() da toda la línea como un solo texto. split() la separa por sus espacios.
rule-line-needs-split = Una línea de la entrada tiene varios valores: { $text }. Lee la línea una vez y sepárala con split().
rule-line-needs-split-unpacked = Esto le da a cada nombre un carácter de la línea. Separa primero la línea en sus valores con split().
rule-line-needs-split-converted = split() da una lista, y solo se puede convertir un texto a la vez. Escribe `map(int, ...)`, o convierte cada parte.

rule-missing-value-summary = Una clave, un objeto o un valor que no existe
rule-missing-value-explanation = Se buscó o se usó algo sin comprobar que existiera.
rule-missing-value = El diccionario no tiene la clave { $key }. Revisa cómo está escrita y de qué tipo es, o pregunta primero con `in`.
rule-missing-value-none = Un valor de esta línea es None. Es lo que da una función cuando termina sin `return`, y también métodos como append y sort.
rule-missing-value-java = Algo de esta línea es null: se declaró, pero nunca se creó con `new` ni recibió un valor. Los elementos de un arreglo nuevo de objetos también son null.
rule-missing-value-rust = Se llamó a unwrap() donde no hay ningún valor: no se encontró nada, o ya no quedaba nada por leer.
rule-missing-value-c = Esta línea usa un puntero nulo, que no apunta a nada.

rule-not-allowed-here-summary = Archivos, la red u otros programas
rule-not-allowed-here-explanation = Un programa que se evalúa lee su entrada e imprime su respuesta. Está aislado del resto de la computadora.
rule-not-allowed-here = Aquí los programas no pueden usar archivos ni la red, ni iniciar otros programas.

rule-number-out-of-range-summary = Un número que se sale del rango de su tipo
rule-number-out-of-range-explanation = Un número sin signo, como un usize o un u32, no puede bajar de 0, y todo tipo tiene un valor máximo.
rule-number-out-of-range-below = Aquí un número bajó de 0, cosa que un usize o un u32 no puede hacer. Suma antes de restar, o usa un i32.
rule-number-out-of-range = Un número se salió del rango de su tipo. Uno sin signo no puede bajar de 0.
rule-number-out-of-range-useless = Un usize o un u32 nunca es menor que 0, así que esta condición siempre da lo mismo. Usa un i32.
rule-number-out-of-range-size = Un arreglo recibe un tamaño menor que 0, o uno que nunca tuvo valor. Lee el tamaño antes de crear el arreglo.
rule-number-out-of-range-overflow = Esta línea calcula { $sum }, y el resultado no cabe en el tipo { $kind }.
rule-number-out-of-range-too-large = Esta línea calcula un número entero que no cabe en su tipo.
rule-number-out-of-range-shift = Esta línea desplaza un número menos de 0 bits, o tantos bits como tiene su tipo, o más.
rule-number-out-of-range-empty = Este arreglo se crea con un tamaño de 0 o menos. Su tamaño queda fijo cuando se ejecuta esta línea.
rule-number-out-of-range-certain = Esto fallará con seguridad al ejecutarse: divide entre 0, usa un índice fuera de su arreglo o produce un número que no cabe en su tipo.

rule-text-is-not-a-number-summary = Un texto que se usa como número, o que no se puede leer como tal
rule-text-is-not-a-number-explanation = La entrada llega como texto. Hay que convertirla antes de usarla en un cálculo, un número a la vez.
rule-text-is-not-a-number = Aquí se convierte en número el texto { $text }, pero no es un número de ese tipo.
rule-text-is-not-a-number-point = { $text } tiene decimales, así que int() no puede leerlo. Usa float().
rule-text-is-not-a-number-unconverted = Un valor de esta línea es un texto, y hace falta un número. Conviértelo con int(...) o float(...).
rule-text-is-not-a-number-list = Aquí se convierte una lista completa, pero int() y float() reciben un valor a la vez. Convierte cada elemento.
rule-text-is-not-a-number-input = input() da un texto, pero { $name } se usa como número.
rule-text-is-not-a-number-empty = Aquí se convierte en número un texto vacío.
rule-text-is-not-a-number-next-int = nextInt() encontró algo que no es un número entero. Para un número con decimales usa nextDouble(), y para una palabra, next().
rule-text-is-not-a-number-order = Lo que sigue en la entrada no es del tipo que lee esta línea. Compara el orden de lectura con el enunciado.
rule-text-is-not-a-number-unknown = El texto que se convierte aquí no es un solo número de ese tipo. Imprímelo primero, para ver qué contiene.
rule-text-is-not-a-number-untrimmed = El texto que se convierte aquí no es solo un número. Una línea de read_line conserva su salto de línea: escribe `.trim()` antes de `.parse()`.
rule-text-is-not-a-number-trim = Una línea de read_line conserva su salto de línea, que no es parte de un número.
rule-text-is-not-a-number-clear = read_line agrega texto a lo que ya contiene { $text }.

rule-undefined-behaviour-summary = Memoria que ya no es del programa, u otra operación a la que C no le da significado
rule-undefined-behaviour-explanation = C y C++ no dicen qué pasa cuando un programa usa memoria después de `free` o `delete`, o después de que terminó su función. El programa puede detenerse por un error, dar una respuesta incorrecta o acertar por suerte.
rule-undefined-behaviour = Esta línea usa memoria que ya se liberó, con `free` o `delete`.
rule-undefined-behaviour-freed = Esta línea libera memoria dos veces, o libera memoria que no se obtuvo de la forma correspondiente.
rule-undefined-behaviour-ended = Esta línea depende de una variable que deja de existir cuando termina su bloque o su función.
rule-undefined-behaviour-trap = Esta línea hace algo a lo que el lenguaje no le da significado: calcula un número que no cabe en su tipo, divide entre 0 o usa un puntero nulo.

rule-wrong-number-of-values-summary = Una cantidad de valores distinta de la de nombres
rule-wrong-number-of-values-explanation = `a, b = ...` necesita a la derecha exactamente tantos valores como nombres hay a la izquierda.
rule-wrong-number-of-values = A la izquierda del `=` hay { $needed } nombres, pero a la derecha hay más valores.
rule-wrong-number-of-values-fewer = A la izquierda del `=` hay { $needed } nombres, pero a la derecha solo hay { $found } para darles.
