rule-break-or-continue-summary = `break` en lugar de `continue`, o al revés
rule-break-or-continue-explanation = `break` termina todo el ciclo. `continue` solo termina esta vuelta, y el ciclo sigue con la próxima.
rule-break-or-continue = `break` termina todo el ciclo, pero las vueltas siguientes aún hacen falta.
rule-break-or-continue-continue = `continue` solo salta esta vuelta, y el ciclo sigue cuando su trabajo ya terminó.

rule-changes-together-summary = Varios lugares que se cambiaron juntos
rule-changes-together-explanation = gridlab encontró unos pocos cambios pequeños que corrigen el programa, pero puede que uno solo compense otro. Por eso no puede saber en qué lugar está el error. Sigue a mano el caso que falla por esas líneas.
rule-changes-together = El programa queda bien con unos pocos cambios pequeños, y uno de ellos está aquí. Las ejecuciones no muestran en cuál de esos lugares está el error.

rule-extra-statement-summary = Una instrucción que arruina el resultado
rule-extra-statement-explanation = Una línea que quedó de un intento anterior se sigue ejecutando. Cuando la salida se compara palabra por palabra, una pregunta o un mensaje de prueba pasa a ser parte de la respuesta.
rule-extra-statement-output = Esta línea imprime algo que no es parte de la respuesta.
rule-extra-statement-any = El programa es correcto sin la instrucción que empieza aquí.
rule-extra-statement-branch = Este `{ $at }` actúa en casos en los que no debe pasar nada.
rule-extra-statement-test = La condición `{ $at }` impide que su bloque se ejecute en casos que también lo necesitan.

rule-list-or-item-summary = Una lista, un elemento, su posición o su longitud, donde hace falta otra de esas cosas
rule-list-or-item-explanation = En `for i in range(len(filas))`, i es una posición, y `filas[i]` es el elemento que está en ella. En `for fila in filas`, fila es el elemento. Un elemento puede tener sus propias partes, como `fila[0]`.
rule-list-or-item-compared-parts = Esto compara dos elementos completos, pero solo debe decidir una parte de cada uno.
rule-list-or-item-part = Esto usa todo `{ $at }`, donde solo hace falta una parte.
rule-list-or-item-whole = `{ $at }` transforma de más el valor: hace falta tal como está.
rule-list-or-item-place = `{ $at }` confunde una posición de una lista con el elemento que está en ella.
rule-list-or-item-length = Esto usa { $at } directamente, donde hace falta su cantidad de elementos.
rule-list-or-item-single = `{ $at }` no es el tipo de valor que hace falta aquí. A una lista solo se le puede unir otra lista, y a una tupla, otra tupla.
rule-list-or-item-type = Hay que convertir `{ $at }` en otro tipo de valor, o darle otra forma, antes de usarlo aquí.
rule-list-or-item-loop = El ciclo sobre `{ $at }` no recorre lo que debe: los elementos, sus posiciones o una copia que no cambie, y en el orden correcto.
rule-list-or-item-reversed = `{ $at }` tiene sus elementos en el orden inverso.
rule-list-or-item-cut = `{ $at }` tiene más elementos de los que se piden.
rule-list-or-item-popped = pop recibe una posición de la lista, pero `{ $at }` es un elemento.

rule-missing-step-summary = Una instrucción que falta
rule-missing-step-explanation = Sigue a mano el caso que falla. Pregúntate qué pasa cuando una lista está vacía, cuando un ciclo no encuentra nada, y qué contiene cada variable antes de usarla por primera vez.
rule-missing-step-return = En algunos casos, { $at } llega a su final sin un `return`, así que da None. Piensa cuál debe ser el resultado cuando no se llega a ningún `return` anterior.
rule-missing-step-empty = { $function } no contempla el caso más pequeño, en el que { $at } no tiene elementos o vale 0.
rule-missing-step-own-empty = `{ $at }` es para el caso más pequeño, en el que { $name } no tiene elementos o vale 0, pero ese caso sigue fallando. Revisa que llegue a esta condición, que entonces sea verdadera, y qué se devuelve.
rule-missing-step-unwritten = La función { $at } todavía no está escrita, así que da None.
rule-missing-step-first-value = { $at } se usa antes de tener un valor. Necesita uno inicial.
rule-missing-step-fresh-start = { $at } todavía tiene su valor anterior cuando empieza el ciclo de la línea { $head }. Debe reiniciarse.
rule-missing-step-else = Esto se ejecuta decida lo que decida el `if` de la línea { $head }, pero solo debe ejecutarse si su condición es falsa.
rule-missing-step-small = { $function } no contempla los valores más pequeños de { $at }, como 0 y 1.
rule-missing-step-sign = Aquí { $at } puede tener un valor negativo, pero solo cuenta su valor absoluto.
rule-missing-step-leave = Después de esta línea, el ciclo de la línea { $head } sigue con trabajo que debe omitir.
rule-missing-step-line-end = La salida necesita un salto de línea en la instrucción que empieza aquí.
rule-missing-step-count = { $name } también debe aumentar o disminuir en 1 después de esta línea.

rule-no-wrap-around-summary = Una posición que se pasa del borde, cuando debería dar la vuelta
rule-no-wrap-around-explanation = `% n` devuelve al rango de 0 a n - 1 un número demasiado grande. Fuera de Python no lo hace con un número menor que 0, así que primero suma n.
rule-no-wrap-around = Cuando { $place } vale 0, `{ $place } - { $step }` es menor que 0, y `%` no lo devuelve al rango entre 0 y { $size }.
rule-no-wrap-around-missing = Esto puede pasarse del borde, y nada lo hace dar la vuelta hasta el otro lado.

rule-off-by-one-summary = Un límite o un número desfasado en 1
rule-off-by-one-explanation = Los índices van de 0 a la longitud menos uno. `<` y `range` se detienen antes del final, y `<=` lo incluye. Sigue a mano la primera y la última vuelta del ciclo.
rule-off-by-one-too-far = `<=` deja que { $name } llegue un valor más allá de lo debido. Debe detenerse antes del final.
rule-off-by-one-equal-too = `<=` también se cumple con valores iguales. Aquí los valores iguales no deben contar.
rule-off-by-one-from-one = Este ciclo empieza en 1, así que se salta el 0.
rule-off-by-one-range-from-one = Este ciclo empieza en 1, así que se salta el 0.
rule-off-by-one-range-less = range ya se detiene antes de su final, así que a este ciclo le falta una vuelta.
rule-off-by-one-range-end = range se detiene antes de su final, así que a este ciclo le falta una vuelta.
rule-off-by-one-range-start = Este ciclo empieza en 1, así que se salta el 0.
rule-off-by-one-range-zero = range empieza en 0, pero este ciclo debe contar desde 1.
rule-off-by-one-open = `..` se detiene antes de su final, así que a este ciclo le falta una vuelta.
rule-off-by-one-closed = `..=` incluye su final, así que a este ciclo le sobra una vuelta.
rule-off-by-one-zero = `> 0` deja fuera el 0, que también cuenta.
rule-off-by-one-early = `<` se detiene un valor antes. El final también cuenta.
rule-off-by-one-not-equal = `<` no se cumple con valores iguales. Aquí también cuentan.
rule-off-by-one = Aquí hay un desfase de 1.
rule-off-by-one-many = `>=` deja pasar un valor de más.
rule-off-by-one-few = `>` deja pasar un valor de menos.
rule-off-by-one-number = Aquí el número { $at } está desfasado en 1.
rule-off-by-one-one-more = Aquí `{ $at }` vale 1 menos de lo debido.
rule-off-by-one-one-less = Aquí `{ $at }` vale 1 más de lo debido.
rule-off-by-one-count-from-one = Este contador empieza en 1, antes de haber contado nada.
rule-off-by-one-count-from-zero = Esto empieza en 0, que es uno menos de lo debido.
rule-off-by-one-index = `{ $whole }` toma el elemento equivocado. El primero tiene el índice 0.

rule-statement-in-wrong-block-summary = Una instrucción del lado equivocado del final de un bloque
rule-statement-in-wrong-block-explanation = Una instrucción dentro de un ciclo se ejecuta en cada vuelta, y una que va después se ejecuta una vez. Python lo distingue por la sangría, y los demás lenguajes por las llaves.
rule-statement-in-wrong-block = Esta línea está después del bloque de la línea { $head }, pero debe ir dentro de él.
rule-statement-in-wrong-block-out-of-walk = Esta línea está dentro del bloque de la línea { $head }, pero debe ir después de él.
rule-statement-in-wrong-block-else = Esto se hace dentro del ciclo de la línea { $head }, para un solo elemento. Debe ir donde ese ciclo ya probó todos los elementos, aunque no haya ninguno.
rule-statement-in-wrong-block-out = Esta línea está dentro del bloque de la línea { $head }, pero debe ir después de él.
rule-statement-in-wrong-block-before = Esta línea se repite en cada vuelta del ciclo de la línea { $head }, pero debe ejecutarse una sola vez, antes del ciclo.
rule-statement-in-wrong-block-inside = Esta línea está fuera del bloque de la línea { $head }, pero debe ir dentro de él.
rule-statement-in-wrong-block-order = Esta línea y la línea { $next } se ejecutan en el orden equivocado.
rule-statement-in-wrong-block-branching = Aquí `{ $at }` no ejecuta su bloque en los momentos correctos. Piensa si debe ejecutarse una vez o repetirse, y si una condición anterior lo descarta.

rule-type-too-narrow-summary = Un tipo en el que no caben sus valores
rule-type-too-narrow-explanation = Un `int` guarda números enteros de hasta unos dos mil millones, sin decimales. Un resultado mayor sale mal sin ningún aviso.
rule-type-too-narrow-large = Aquí los valores crecen demasiado para `{ $at }`.
rule-type-too-narrow-fraction = { $at } solo guarda números enteros, así que se pierden los decimales de su valor.

rule-unproved-place-summary = Un lugar donde un cambio ayuda, aunque el error puede estar en otro
rule-unproved-place-explanation = Un cambio puede pasar todos los casos sin dar con el error: puede desactivar una parte defectuosa, o compensar otra línea. gridlab vio señales de eso, así que no nombra ninguna causa. Sigue a mano el caso que falla, y empieza por este lugar.
rule-unproved-place-rival = Un cambio pequeño aquí hace que el programa pase, y también uno en la línea { $line }. Los casos no muestran en cuál de los dos lugares está el error.
rule-unproved-place-many = Muchos cambios pequeños distintos hacen que el programa pase, y uno está aquí. Por eso los casos no muestran cuál es el error.
rule-unproved-place-fitted = Un cambio pequeño aquí hace que el programa pase todos los casos, pero no todas las entradas parecidas que inventó gridlab. Por eso el error puede estar en otro lugar.

rule-wrong-condition-summary = Una condición que comprueba lo contrario, o que une mal sus partes
rule-wrong-condition-explanation = Con "y" deben cumplirse los dos lados; con "o" basta con uno. Prueba a mano la condición con el caso que falla.
rule-wrong-condition-door = Esta condición está al revés: se cumple cuando no hay puerta. El robot debe moverse mientras haya una.
rule-wrong-condition-both = A `||` le basta con que se cumpla un lado. Aquí deben cumplirse los dos.
rule-wrong-condition-either = `&&` necesita que se cumplan los dos lados. Aquí basta con uno.
rule-wrong-condition-or = A `or` le basta con que se cumpla un lado. Aquí deben cumplirse los dos.
rule-wrong-condition-and = `and` necesita que se cumplan los dos lados. Aquí basta con uno.
rule-wrong-condition = Esta condición está al revés.
rule-wrong-condition-false = Este valor de verdad es el contrario del que hace falta aquí.
rule-wrong-condition-true = Este valor de verdad es el contrario del que hace falta aquí.
rule-wrong-condition-python-false = Este valor de verdad es el contrario del que hace falta aquí.
rule-wrong-condition-python-true = Este valor de verdad es el contrario del que hace falta aquí.
rule-wrong-condition-comparison = Aquí `{ $at }` deja pasar los valores equivocados. Prueba a mano la condición con un valor menor, uno igual y uno mayor.
rule-wrong-condition-membership = Aquí `{ $at }` no hace la pregunta que se necesita. Prueba a mano la condición con un caso en el que deba ser verdadera, y con otro en el que no.
rule-wrong-condition-needless-part = La parte `{ $at }` de esta condición hace que decida mal.
rule-wrong-condition-order = Las partes de esta condición se evalúan de izquierda a derecha, y la primera solo es segura después de la segunda.
rule-wrong-condition-end-of-input = Este ciclo no deja de leer en el lugar correcto. Piensa en todo lo que puede venir después del último carácter: un espacio, el final de la línea o el final de la entrada.
rule-wrong-condition-quotients = Esto compara dos cocientes. Eso falla cuando un divisor es 0, o cuando la división pierde los decimales.
rule-wrong-condition-bound = Si todos los elementos cumplen esta condición, nada detiene a { $index } al final de la lista.
rule-wrong-condition-bits = Un solo `&` opera con los bits de dos números. No une dos condiciones.

rule-wrong-format-summary = Un texto o un formato que imprime o lee los valores correctos de forma incorrecta
rule-wrong-format-explanation = La salida se compara con la esperada, así que cuentan sus palabras, sus dígitos y a veces sus espacios. En el formato de `scanf`, todo lo que no sea un espacio o una conversión debe estar también en la entrada.
rule-wrong-format-line-end = La línea que esto imprime no termina donde debe.
rule-wrong-format-digits = Los números que esto imprime no tienen tantos dígitos o decimales como la salida esperada.
rule-wrong-format-spacing = Los espacios o los saltos de línea de este texto no coinciden con los de la salida esperada.
rule-wrong-format-words = Este texto tiene palabras o signos que no son parte de la respuesta.
rule-wrong-format-expected = El texto que esto imprime no está escrito como en la salida esperada.
rule-wrong-format-reading = Este formato no corresponde a la entrada. Sus demás signos deben estar también en la entrada, y un carácter puede ser un espacio o un salto de línea.
rule-wrong-format-separator = Esto imprime su separador también después del último elemento. Solo va entre elementos.
rule-wrong-format-extra-value = Uno de los valores que esto imprime no es parte de la respuesta.
rule-wrong-format-after-loop = Esto termina la línea en cada vuelta del ciclo de la línea { $head }. Debe terminar una sola vez, después del ciclo.
rule-wrong-format-decides = A la salida le sobra o le falta un espacio o un salto de línea, y `{ $at }` influye en dónde se imprimen.

rule-wrong-function-summary = Una llamada a la función equivocada, o hecha de forma incorrecta
rule-wrong-function-explanation = Funciones con nombres parecidos hacen cosas distintas: `append` agrega un elemento, y `extend` agrega cada elemento de una lista. `print` solo muestra un valor, y `return` se lo da a quien llamó a la función.
rule-wrong-function-other = { $at } no hace lo que se necesita aquí. Hay otra función que sí.
rule-wrong-function-brackets = Los paréntesis llaman a una función, y los corchetes toman un elemento de una lista. `{ $at }` tiene los equivocados.
rule-wrong-function-uncalled = `{ $at }` solo nombra un método. No da ningún resultado.
rule-wrong-function-not-returned = Este valor nunca sale de la función, así que quien la llama recibe None. Imprimir un valor no es devolverlo.
rule-wrong-function-descending = Esto ordena de menor a mayor, pero hace falta el orden inverso.
rule-wrong-function-misspelt = Este valor no tiene un método llamado { $at }. Revisa cómo está escrito.
rule-wrong-function-end = `{ $at }` saca el elemento del extremo equivocado de la lista.
rule-wrong-function-set = Un conjunto no conserva el orden de sus elementos, y aquí el orden cuenta.

rule-wrong-operator-summary = Un cálculo con el operador equivocado, o en el orden equivocado
rule-wrong-operator-explanation = `*`, `/` y `%` se calculan antes que `+` y `-`. gridlab solo señala un operador cuando otro en su lugar hace que el programa sea correcto.
rule-wrong-operator-product = Estos dos se suman, pero su suma no es lo que hace falta aquí.
rule-wrong-operator-square = `{ $name } * 2` duplica { $name }, pero hace falta su cuadrado.
rule-wrong-operator-order = `{ $stronger }` se calcula antes que `{ $sign }`, y aquí ese orden no sirve.
rule-wrong-operator-replaces = `=` reemplaza el valor en cada vuelta, así que se pierden las vueltas anteriores.
rule-wrong-operator = Este operador no es el correcto.
rule-wrong-operator-sum = Estos valores se suman, pero su suma no es lo que hace falta aquí.
rule-wrong-operator-update = `{ $at }` cambia la variable de forma incorrecta.
rule-wrong-operator-compares = `==` solo compara, así que esta línea no cambia nada. Debe darle un valor a la variable.
rule-wrong-operator-sides = Los dos lados de `{ $at }` están en el orden equivocado.

rule-wrong-trigonometry-summary = El seno, el coseno o la tangente en lugar de otro de ellos
rule-wrong-trigonometry-explanation = En un triángulo rectángulo, seno = cateto opuesto / hipotenusa, coseno = cateto adyacente / hipotenusa y tangente = cateto opuesto / cateto adyacente.
rule-wrong-trigonometry = Esta función da la razón entre dos lados equivocados del triángulo.

rule-wrong-value-summary = Un número, un valor inicial o un resultado que no es el que hace falta
rule-wrong-value-explanation = Un contador empieza en 0, un producto en 1, y un máximo parcial en un valor que todos los elementos superen. Sigue a mano el caso más pequeño, desde el valor inicial hasta el resultado.
rule-wrong-value-start = `{ $at }` no es el valor inicial correcto.
rule-wrong-value-number = { $at } no es el número que hace falta aquí.
rule-wrong-value-result = La función da un resultado incorrecto cuando termina aquí.
rule-wrong-value-text = Los casos que llegan a esta línea necesitan un texto distinto de { $at }.
rule-wrong-value-character = { $at } no es el carácter que hace falta aquí.

rule-wrong-variable-summary = Una variable en lugar de otra
rule-wrong-variable-explanation = Una línea copiada suele conservar un nombre que había que cambiar. En `a[i][j]`, el primer índice elige la fila.
rule-wrong-variable-indexes = Los dos índices están en el orden equivocado.
rule-wrong-variable-unknown = Aquí { $at } no tiene valor. Querías escribir otro nombre.
rule-wrong-variable = Esta línea usa { $at } donde necesita otra variable.
rule-wrong-variable-number = El número fijo { $at } solo es correcto para algunas entradas. En su lugar debe ir una variable.
rule-wrong-variable-quoted = Entre comillas, { $at } es solo texto, y no el valor de la variable { $name }.
rule-wrong-variable-sides = `=` le da el valor de su derecha a la variable de su izquierda. Aquí están al revés.
rule-wrong-variable-arguments = Estos valores están en el orden equivocado.
rule-wrong-variable-item = Esta línea usa el elemento `{ $at }` donde necesita el valor de una variable.
rule-wrong-variable-inner-range = Este ciclo interior recorre siempre los mismos valores. Los que necesita dependen de { $outer }.
rule-wrong-variable-offset = { $at } por sí sola no es el valor que hace falta aquí. Ese valor depende también de otra variable.

rule-zero-for-letter-o-summary = El dígito 0 en lugar de la letra O
rule-zero-for-letter-o-explanation = Se parecen, pero son caracteres distintos.
rule-zero-for-letter-o = Este es el dígito 0, pero la marca del tablero es la letra O.
