rule-array-printed-whole-summary = Un arreglo o un vector que se imprime como un solo valor
rule-array-printed-whole-explanation = Solo los valores sueltos y los textos se pueden imprimir directamente. Imprime cada elemento en un ciclo.
rule-array-printed-whole = Al imprimir un arreglo se ve su dirección, no lo que contiene. Imprime sus elementos en un ciclo.
rule-array-printed-whole-rust = Este valor no se puede imprimir con `{"{"}{"}"}`. Imprime los elementos de un vector en un ciclo.

rule-assignment-in-condition-summary = Un solo `=` donde una condición necesita `==`
rule-assignment-in-condition-explanation = `=` guarda un valor en una variable, y `==` compara dos valores. Una condición con un solo `=` cambia la variable, y solo evalúa el valor que guardó.
rule-assignment-in-condition = Un solo `=` guarda un valor, así que esta condición no compara nada.
rule-assignment-in-condition-refused = Un solo `=` guarda un valor, así que esta condición no compara nada. Escribe `==`.
rule-assignment-in-condition-python = Un solo `=` guarda un valor. Para comparar, escribe `==`.

rule-caret-is-not-power-summary = `^` o `**` usados como potencia
rule-caret-is-not-power-explanation = `^` es el "o exclusivo", que combina los bits de dos números: `3 ^ 2` da 1. Solo Python tiene un operador para la potencia, `**`. Un programa puede usar `^` a propósito, así que gridlab solo lo señala cuando elevar al cuadrado hace que el programa sea correcto.
rule-caret-is-not-power = `^` no es una potencia: combina los bits de dos números.
rule-caret-is-not-power-stars = Solo Python tiene `**`. Para un cuadrado, multiplica el número por sí mismo.
rule-caret-is-not-power-refused = `^` no es una potencia. Para un cuadrado, multiplica el número por sí mismo.
rule-caret-is-not-power-real = `^` no es una potencia. En Python, escribe `**`.

rule-chained-comparison-summary = Dos comparaciones encadenadas, como `a < b < c`
rule-chained-comparison-explanation = Solo Python lee `a < b < c` como dos comparaciones. En los demás lenguajes, `a < b` da verdadero o falso, y eso es lo que se compara con c. En Python, `a in b == True` también se encadena así.
rule-chained-comparison = `a < b < c` compara con c el resultado de `a < b`, que es verdadero o falso.
rule-chained-comparison-refused = `a < b < c` compara con c el resultado de `a < b`, que es verdadero o falso. Escribe dos comparaciones: `a < b && b < c`.
rule-chained-comparison-in = Python lee esto como dos comparaciones, y la segunda pregunta si { $list } es igual a True. Nunca lo es.

rule-count-starts-again-summary = Un contador que se inicializa en el lugar equivocado
rule-count-starts-again-explanation = Un contador se inicializa una vez antes de su ciclo, y de nuevo antes de que otro ciclo lo use para contar otra cosa.
rule-count-starts-again = { $name } vuelve a empezar en cada vuelta del ciclo.
rule-count-starts-again-stale = { $name } todavía tiene la cuenta del ciclo anterior.

rule-degrees-for-radians-summary = Un ángulo en grados que se pasa a `sin`, `cos` o `tan`
rule-degrees-for-radians-explanation = `sin`, `cos` y `tan` reciben un ángulo en radianes. Media vuelta son 180 grados, o pi radianes.
rule-degrees-for-radians = `tan`, `sin` y `cos` reciben un ángulo en radianes, y nada en el programa convierte sus grados.

rule-else-without-if-summary = Un `else` que no pertenece a ningún `if`, o no al que parece
rule-else-without-if-explanation = Un `else` debe ir justo después de la única instrucción o del bloque de su `if`, y pertenece al `if` más cercano.
rule-else-without-if = Este `else` no tiene `if`. Busca más arriba un `;` justo después del `if (...)`, o dos instrucciones que no estén entre {"{"} {"}"}.
rule-else-without-if-nearest = Un `else` pertenece al `if` más cercano, sin importar la sangría. Agrega {"{"} {"}"} para indicar a cuál te refieres.
rule-else-without-if-python = Este `{ $at }` no tiene `if`. Dale exactamente la misma sangría que a su `if` y deja entre ambos solo el bloque de ese `if`.

rule-endless-recursion-summary = Una función que se llama a sí misma sin fin
rule-endless-recursion-explanation = Cada llamada ocupa parte de la pila. Una función que se llama a sí misma necesita un caso en el que termine sin hacerlo, y cada llamada debe acercarse a ese caso.
rule-endless-recursion-always = Esta función siempre se llama a sí misma, así que nunca termina. Dale un caso en el que termine antes.
rule-endless-recursion = Las llamadas de una función se anidan demasiado. Dale un caso en el que termine, y asegúrate de que llegue a él.

rule-format-mismatch-summary = Un `%` de un formato que no corresponde a su valor
rule-format-mismatch-explanation = Cada `%` de printf y scanf indica un tipo: `%d` un int, `%ld` un long, `%c` un char y `%lf` un double. Con otro tipo, lee o imprime algo sin sentido.
rule-format-mismatch-no-value = Este formato tiene más % que valores después de él.
rule-format-mismatch = El % del formato no corresponde a su argumento. Usa %d para un int y %lf para un double, y en scanf pon & antes de la variable.

rule-fraction-lost-summary = Un número que se guarda en un tipo que le queda pequeño
rule-fraction-lost-explanation = Un `int` no guarda decimales, y un `float` solo guarda unos siete dígitos. Un `double` guarda unos quince.
rule-fraction-lost = { $name } es un int, así que se pierden los decimales de su valor.
rule-fraction-lost-unset = Un int no guarda decimales, y este valor los tiene.
rule-fraction-lost-float = Un float solo guarda unos siete dígitos, que aquí no alcanzan.
rule-fraction-lost-abs = En C, `abs` es para números enteros, así que descarta los decimales de este valor.
rule-fraction-lost-rust = Un f32 solo guarda unos siete dígitos, que aquí no alcanzan.
rule-fraction-lost-cast = Esta conversión descarta los decimales.
rule-fraction-lost-python = int() no guarda decimales, y este valor los tiene.
rule-fraction-lost-pi = Este valor de pi tiene muy pocos dígitos para la precisión de la respuesta.
rule-fraction-lost-refused = Este valor es un { $found }, que puede no caber en el tipo { $needed }. Haz que la variable sea un { $found }, o convierte el valor: `({ $needed }) (...)`.

rule-function-never-called-summary = Una función que nunca se llama
rule-function-never-called-explanation = `def` solo crea una función. Su código se ejecuta cuando el programa la llama.
rule-function-never-called = Nunca se llama a la función { $at }, así que su código no se ejecuta.
rule-function-never-called-rust = Nunca se llama a la función { $name }.

rule-function-not-called-summary = Una función que se nombra sin sus paréntesis
rule-function-not-called-explanation = Una función solo se ejecuta cuando su nombre va seguido de paréntesis. Sin ellos, el nombre representa a la función misma.
rule-function-not-called = `{ $at }` sin paréntesis nombra la función, pero no la llama.
rule-function-not-called-named = Aquí se nombra una función sin llamarla. Pon ( ) después de su nombre, con sus argumentos.
rule-function-not-called-square = Una función de esta línea tiene corchetes después de su nombre. Para llamarla se usan paréntesis.
rule-function-not-called-raised = Un valor de esta línea es una función, y no su resultado. Pon ( ) después del nombre de la función, aquí o donde se creó ese valor.
rule-function-not-called-macro = { $name } necesita un `!` después de su nombre.

rule-increment-missing-summary = `++` en un lenguaje que no lo tiene
rule-increment-missing-explanation = Python y Rust no tienen `++` ni `--`. Python lee `++n` como dos signos `+`, que no cambian nada.
rule-increment-missing = Este lenguaje no tiene ++ ni --, así que { $name } no cambia aquí.
rule-increment-missing-refused = Este lenguaje no tiene ++ ni --. Escribe `{ $name } += 1` o `{ $name } -= 1`.
rule-increment-missing-rust = Rust no tiene ++ ni --. Escribe `n += 1`.

rule-increment-stores-old-value-summary = `n = n++`
rule-increment-stores-old-value-explanation = `n++` suma 1 a n, pero su valor es el anterior. Guardar ese valor deshace el incremento.
rule-increment-stores-old-value = `{ $at }` vuelve a guardar el valor anterior, así que { $name } nunca cambia.

rule-loop-never-ends-summary = Un ciclo en el que nada cambia su condición
rule-loop-never-ends-explanation = Un ciclo `while` continúa mientras su condición sea verdadera. Si nada en su cuerpo cambia una variable de la condición, una vez que empieza ya no termina.
rule-loop-never-ends = Nada dentro de este ciclo cambia { $names }, así que una vez que empieza ya no termina.

rule-method-returns-none-summary = El resultado de un método que cambia su lista
rule-method-returns-none-explanation = `append`, `sort` y otros métodos parecidos cambian la propia lista, y devuelven None.
rule-method-returns-none = { $method }() cambia su lista y devuelve None, así que { $name } queda en None.
rule-method-returns-none-returned = { $method }() cambia su lista y devuelve None, así que esto devuelve None.

rule-missing-braces-summary = Varias instrucciones bajo una condición, sin llaves
rule-missing-braces-explanation = El compilador ignora la sangría. Sin llaves, solo la primera instrucción pertenece a un `if` o a un ciclo, y las demás se ejecutan una vez, después.
rule-missing-braces = Esto está escrito como parte del `{ $keyword }` anterior, pero sin {"{"} {"}"} solo una instrucción lo es.

rule-missing-break-summary = Un `case` que continúa en el siguiente
rule-missing-break-explanation = Un `switch` salta a un caso y sigue desde ahí, pasando por los casos siguientes, hasta encontrar un `break`.
rule-missing-break = Este caso no termina aquí: continúa en el siguiente.

rule-missing-global-summary = Una función que le da un valor a una variable de afuera sin `global`
rule-missing-global-explanation = En Python, asignarle un valor a un nombre dentro de una función crea una variable nueva de esa función, salvo que la función lo declare `global`.
rule-missing-global = Darle un valor a { $at } dentro de { $function } crea una variable nueva, distinta de la de afuera.
rule-missing-global-unbound = { $name } se usa antes de que esta función le dé un valor. Dale uno primero; o, para cambiar una variable de afuera, comienza la función con `global { $name }`.

rule-missing-return-summary = Una función que puede terminar sin devolver su valor
rule-missing-return-explanation = Una función solo devuelve un valor con `return`. Necesita uno en cada camino posible.
rule-missing-return = La función que termina aquí puede acabar sin un `return`, y entonces su resultado es lo que hubiera en la memoria. Devuelve su valor en todos los caminos.
rule-missing-return-python = { $function } no tiene un `return` con un valor, así que esta llamada da None.
rule-missing-return-java = El método que termina aquí puede acabar sin un `return`. Agrega uno al final, para cuando no se llegue a ninguno de los anteriores.
rule-missing-return-semicolon = El `;` después del último valor de la función descarta ese valor. Quita el `;` para que la función lo devuelva.
rule-missing-return-rust = Esta función promete un valor, pero termina sin darlo. Termínala con el valor, sin `;` después.

rule-next-line-after-number-summary = nextLine() justo después de nextInt()
rule-next-line-after-number-explanation = `nextInt` se detiene al final del número, y deja sin leer el final de la línea. El siguiente `nextLine` lee solo eso, y da un texto vacío.
rule-next-line-after-number = { $earlier }() deja sin leer el final de su línea, así que este nextLine() primero da un texto vacío.

rule-or-with-a-constant-summary = Una comparación con dos valores, escrita como se habla
rule-or-with-a-constant-explanation = Cada lado de un "o" es una condición completa. Una constante sola no se compara con nada: simplemente es verdadera o falsa.
rule-or-with-a-constant = Aquí `{ $at }` es una condición por sí sola, y no se compara con nada.

rule-other-loops-variable-summary = Un ciclo `for` que compara o aumenta la variable de otro ciclo
rule-other-loops-variable-explanation = Las tres partes de un `for` casi siempre tratan de una misma variable. Un ciclo copiado del que lo contiene suele conservar la variable de ese otro en alguna de ellas.
rule-other-loops-variable = La variable de este ciclo es { $own }, pero el ciclo aumenta { $at }.
rule-other-loops-variable-tests = La variable de este ciclo es { $own }, pero su condición usa { $at }.

rule-parameter-is-a-copy-summary = Una función que modifica su propia copia de una variable
rule-parameter-is-a-copy-explanation = Una función recibe una copia de cada número que se le pasa. Cambiar la copia no cambia la variable de quien la llamó.
rule-parameter-is-a-copy = { $function } tiene su propia copia de { $at }, así que la variable de quien la llama no cambia.
rule-parameter-is-a-copy-cpp = { $function } tiene su propia copia de { $at }, así que la variable de quien la llama no cambia.
rule-parameter-is-a-copy-container = La función recibe su propia copia de { $at }, y quien la llama nunca ve los cambios.

rule-plus-after-equals-summary = `=+` en lugar de `+=`
rule-plus-after-equals-explanation = `n += 1` suma 1 a n. `n =+ 1` se lee como `n = +1`, que le asigna 1.
rule-plus-after-equals = `=+` no suma: le asigna +{ $amount } a { $name }.
rule-plus-after-equals-c = `=+` no suma: le asigna +1 a { $name }.

rule-plus-joins-numbers-summary = Un `+` que une donde debería sumar, o que suma donde debería unir
rule-plus-joins-numbers-explanation = Java evalúa `+` de izquierda a derecha. Después de un texto, une; entre un char y un número, suma.
rule-plus-joins-numbers = Después de un texto, + pone los números uno junto al otro en lugar de sumarlos.
rule-plus-joins-numbers-char = Un char más un número da un número, no un texto.

rule-result-thrown-away-summary = Un valor que se calcula y no se guarda
rule-result-thrown-away-explanation = Una expresión sola en una línea no cambia nada. Su valor hay que guardarlo con `=`, devolverlo o imprimirlo.
rule-result-thrown-away = `{ $at }` calcula un valor y lo descarta, así que no cambia nada.
rule-result-thrown-away-comparison = `==` solo compara, así que esta línea no cambia nada.
rule-result-thrown-away-call = Esta llamada no cambia nada: devuelve un resultado, que se descarta. Guárdalo con `=`.
rule-result-thrown-away-method = Un método de String no cambia nada: devuelve un resultado, que aquí se descarta.
rule-result-thrown-away-math = Esta llamada solo devuelve un resultado, que aquí se descarta. Guárdalo con `=`.
rule-result-thrown-away-rust = Esta llamada no cambia nada: devuelve un resultado, que se descarta. Guárdalo con `=`.
rule-result-thrown-away-refused = `==` solo compara. Para guardar, escribe un solo `=`.
rule-result-thrown-away-refused-sum = Esto calcula un valor y lo descarta. Guárdalo, como en `n = n + 1`.
rule-result-thrown-away-recursion = Se descarta lo que devuelve esta llamada.

rule-return-inside-loop-summary = Un `return` que termina un ciclo en su primera vuelta
rule-return-inside-loop-explanation = `return` sale de la función de inmediato. Como última instrucción del cuerpo de un ciclo, solo deja que el ciclo dé una vuelta.
rule-return-inside-loop = Este `return` está dentro del ciclo, así que el ciclo termina en su primera vuelta.
rule-return-inside-loop-branches = Las dos ramas terminan con `return`, así que el ciclo termina en su primera vuelta.

rule-scanf-without-address-summary = scanf sin `&`
rule-scanf-without-address-explanation = scanf guarda lo que lee, así que necesita la dirección de una variable, y no su valor. El nombre de un arreglo ya es una dirección.
rule-scanf-without-address = Hay que decirle a scanf dónde guardar lo que lee, pero aquí recibe el valor de { $at }.

rule-search-never-steps-back-summary = Una búsqueda que no hace regresar al robot
rule-search-never-steps-back-explanation = Cuando termina una llamada, las variables del programa están como antes, pero el robot no. Después de explorar tras una puerta, el robot debe regresar por ella.
rule-search-never-steps-back = Cuando termina esta llamada a { $function }, el robot sigue donde ella lo dejó, pero el código continúa como si hubiera regresado.

rule-semicolon-after-condition-summary = Un `;` justo después de `if (...)`, `while (...)` o `for (...)`
rule-semicolon-after-condition-explanation = Un `;` por sí solo es una instrucción que no hace nada. Después de una condición pasa a ser todo el cuerpo, y el bloque de abajo se ejecuta una vez, diga lo que diga la condición.
rule-semicolon-after-condition = El `;` después de la condición termina el `{ $keyword }`, así que las líneas de abajo no son parte de él.

rule-shared-list-summary = Una misma lista con varios nombres
rule-shared-list-explanation = `=`, `append` y `*` no copian una lista. La comparten, así que un cambio hecho con un nombre se ve con todos.
rule-shared-list = `{ $at }` repite una misma fila, así que escribir en una fila las cambia todas.
rule-shared-list-named = `=` no copia una lista: los dos nombres quedan como la misma lista.
rule-shared-list-kept = Esto guarda la propia lista, que cambia después.

rule-text-plus-number-summary = Un texto y un número unidos con `+`
rule-text-plus-number-explanation = `+` suma dos números o une dos textos. Para unir un número a un texto, convierte primero el número en texto. En C++, `"Total: " + n` incluso compila, y se salta n caracteres del texto.
rule-text-plus-number = En C++, + no une un texto y un número.
rule-text-plus-number-qt = En C++, + no une un texto y un número.
rule-text-plus-number-refused = En C++, + no une estos valores. Convierte primero el número en texto, con std::to_string, o con QString::number en Qt.
rule-text-plus-number-python = No se pueden sumar un texto y un número. Para unirlos, pon el número dentro de str(...); para sumarlos, pon el texto dentro de int(...).

rule-texts-compared-by-address-summary = `==` entre textos que no se comparan por sus letras
rule-texts-compared-by-address-explanation = En Java, y con los arreglos de char de C y C++, `==` pregunta si dos textos están en el mismo lugar de la memoria. El `is` de Python hace lo mismo.
rule-texts-compared-by-address = Con textos, == y != preguntan si son el mismo objeto, no si tienen las mismas letras.
rule-texts-compared-by-address-c = Con un arreglo de char, `==` compara direcciones, no letras. Usa strcmp, o std::string en C++.
rule-texts-compared-by-address-python = `is` pregunta si dos valores son el mismo objeto, no si son iguales.

rule-try-not-undone-summary = Una búsqueda que no deshace lo que intentó
rule-try-not-undone-explanation = Cuando un intento falla, una búsqueda con vuelta atrás debe quitarlo antes de probar el siguiente.
rule-try-not-undone = Lo que se agrega aquí se queda cuando el intento falla.

rule-two-indexes-in-one-summary = `a[i, j]`
rule-two-indexes-in-one-explanation = Una tabla es una lista de filas. Elige la fila con un par de corchetes, y la celda de esa fila con otro.
rule-two-indexes-in-one = Dos índices entre los mismos corchetes no eligen una fila y una columna.
rule-two-indexes-in-one-refused = Pon cada índice entre sus propios corchetes: `a[i][j]`, no `a[i, j]`.

rule-uninitialized-array-summary = Un arreglo dentro de una función que no se llena primero
rule-uninitialized-array-explanation = Un arreglo global o `static` empieza con ceros. Cualquier otro empieza con lo que hubiera en la memoria.
rule-uninitialized-array = Un arreglo dentro de una función empieza con lo que hubiera en la memoria.
rule-uninitialized-array-read = El arreglo { $at } no está inicializado: la línea { $line } lee un elemento al que no se le dio un valor, así que contiene lo que hubiera en la memoria.

rule-uninitialized-variable-summary = Una variable que se usa antes de tener un valor
rule-uninitialized-variable-explanation = En C y C++, una variable dentro de una función empieza con lo que hubiera en la memoria, así que el programa puede acertar en una ejecución y fallar en la siguiente. Java y Rust rechazan un programa así.
rule-uninitialized-variable-member = `{ $member }` no se inicializó: la línea { $line } lo lee antes de que reciba un valor. Cada miembro de un `struct` necesita el suyo.
rule-uninitialized-variable-read = La variable { $at } no está inicializada: la línea { $line } la lee antes de que tenga un valor, así que contiene lo que hubiera en la memoria.
rule-uninitialized-variable-c = La variable { $name } no está inicializada: se usa antes de tener un valor, así que contiene lo que hubiera en la memoria. Dale un valor inicial.
rule-uninitialized-variable-maybe = Puede que aquí la variable { $name } no esté inicializada. Dale un valor inicial.
rule-uninitialized-variable = { $name } se usa antes de tener un valor. Dale un valor inicial donde se declara.
rule-uninitialized-variable-constant = Esta variable necesita su valor donde se declara: una constante, una referencia, un `auto` o un `var` no pueden recibirlo después.
rule-uninitialized-variable-unbound = { $name } se usa aquí, pero en este caso no se ha ejecutado ninguna línea que le dé un valor.

rule-unreachable-code-summary = Una línea que nunca se puede ejecutar
rule-unreachable-code-explanation = En un mismo bloque, nada se ejecuta después de un `return`, un `break` o un ciclo sin fin.
rule-unreachable-code = Esta línea nunca se puede ejecutar. Busca justo arriba un `return`, un `break` o un ciclo que nunca termina.

rule-unused-variable-summary = Una variable que recibe un valor y nunca se usa
rule-unused-variable-explanation = Una variable que nunca se lee suele ser otra mal escrita, o un paso que se olvidó.
rule-unused-variable = { $name } nunca se usa. ¿Debería usarse?
rule-unused-variable-python = { $at } recibe un valor aquí y nunca se usa. ¿Quisiste decir { $meant }?

rule-variable-made-again-summary = Una variable nueva que oculta a la de afuera
rule-variable-made-again-explanation = Una declaración siempre crea una variable nueva, que termina con su bloque. Para cambiar una variable que ya existe, escribe solo su nombre.
rule-variable-made-again = Con un tipo delante, esto crea otra variable { $name }, y la de afuera no cambia.
rule-variable-made-again-unset = Esto crea otra variable { $name }, que oculta a la de afuera.
rule-variable-made-again-rust = `let` crea otra variable { $name }, que termina con su bloque, y la de afuera no cambia.

rule-whole-number-division-summary = Una división que descarta los decimales, o que los conserva
rule-whole-number-division-explanation = Dividir un número entero entre otro descarta los decimales: `1 / 2` da 0. Python tiene dos operadores: `/` conserva los decimales y `//` redondea hacia abajo.
rule-whole-number-division-one = `{ $at }` divide números enteros, así que da 0.
rule-whole-number-division = `{ $at }` divide números enteros, así que se pierden los decimales.
rule-whole-number-division-keeps = `/` da un número con decimales, y aquí hace falta un número entero.
rule-whole-number-division-drops = `//` descarta los decimales, que aquí hacen falta.
rule-whole-number-division-half = `{ $at }` descarta el residuo, y el programa necesita uno más que eso.
rule-whole-number-division-index = Aquí hace falta un número entero, pero este tiene decimales. `/` siempre da un número con decimales; `//` da uno entero.

rule-wrong-quotes-summary = Comillas dobles para un carácter, o simples para un texto
rule-wrong-quotes-explanation = Fuera de Python, `'X'` es un solo carácter y `"X"` es un texto. Son de tipos distintos.
rule-wrong-quotes-several = Entre comillas simples va un solo carácter. Un texto necesita comillas dobles.
rule-wrong-quotes-direction = Una dirección es un solo carácter, entre comillas simples: 'N', no "N".
rule-wrong-quotes = Aquí se mezclan un carácter y un texto. Un carácter lleva comillas simples, como en 'X', y un texto lleva comillas dobles.
rule-wrong-quotes-digit = Entre comillas, { $at } es un carácter. Su valor no es el número { $digit }.
rule-wrong-quotes-unclosed = Entre comillas simples va un solo carácter. Un texto necesita comillas dobles.
