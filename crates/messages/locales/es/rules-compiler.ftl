rule-another-languages-word-summary = Una palabra o un signo de otro lenguaje
rule-another-languages-word-explanation = Los lenguajes escriben de forma distinta las mismas ideas: `elif` y `else if`, `and` y `&&`, `True` y `true`.
rule-another-languages-word = Aquí true y false se escriben en minúsculas.
rule-another-languages-word-elif = Solo Python tiene elif. Escribe `else if`.
rule-another-languages-word-string = En Java el tipo es String, con S mayúscula.
rule-another-languages-word-boolean = En Java el tipo se llama boolean.
rule-another-languages-word-else-if = En Python, `else if` se escribe `elif`.
rule-another-languages-word-logic = Python escribe &&, || y ! con palabras: `and`, `or`, `not`.
rule-another-languages-word-print = print necesita paréntesis: `print(x)`.
rule-another-languages-word-capitals = En Python, True y False empiezan con mayúscula.
rule-another-languages-word-logic-words = `{ $at }` no es una palabra de este lenguaje. Escribe `&&` para "y", `||` para "o" y `!` para "no".
rule-another-languages-word-rust-logic = `{ $name }` no es una palabra de Rust. Escribe `&&` para "y", `||` para "o" y `!` para "no".
rule-another-languages-word-streams = `{ $name }` es de C++. En C, lee con scanf e imprime con printf.
rule-another-languages-word-c-string = C no tiene el tipo `{ $name }`. Un texto es un arreglo de caracteres, como en `char texto[100];`.
rule-another-languages-word-power = Este lenguaje no tiene `**`. Multiplica, o usa la función pow.
rule-another-languages-word-hash = Aquí un comentario empieza con `//`, no con `#`.
rule-another-languages-word-semicolons-and-braces = En Python un bloque no lleva `{"{"}`. Termina la línea con `:`, y ponle sangría al bloque.
rule-another-languages-word-slashes = En Python un comentario empieza con `#`.
rule-another-languages-word-typed = En Python una variable se crea sin un tipo antes de su nombre: `n = 0`.
rule-another-languages-word-rust-typed = En Rust una variable se crea con `let`, y su tipo va después del nombre: `let n: i32 = 0;`.
rule-another-languages-word-unequal = Aquí «distinto» se escribe `!=`.
rule-another-languages-word-ternary = Este lenguaje no tiene `? :`. Elige entre dos valores con `if` y `else`.
rule-another-languages-word-import = En Python el módulo va primero: `from math import sqrt`.

rule-borrowing-summary = Un valor que se cede, o que solo se presta
rule-borrowing-explanation = En Rust, pasar un valor es cederlo. `&` lo presta para leerlo, y `&mut` para cambiarlo.
rule-borrowing = { $name } se cedió antes, a una función o a un ciclo. En ese lugar, préstalo en vez de cederlo: `&{ $name }`.
rule-borrowing-shared = Esto cambia algo que solo se prestó con `&`. Escribe `&mut`, tanto en la primera línea de la función como donde se llama.
rule-borrowing-wanted = La función espera que le presten este valor. Escribe `&` antes de él, o `&mut` si la función lo cambia.
rule-borrowing-overlap = Mientras un valor está prestado, no se puede cambiar, ceder ni destruir. Copia primero lo que necesites, o usa `.clone()`.
rule-borrowing-lifetime = Este `&` no dice de dónde se presta. Usa un valor propio, como un String en lugar de `&str`.

rule-cannot-be-changed-summary = Un valor que se guarda en algo que no puede cambiar
rule-cannot-be-changed-explanation = Solo se le puede dar un valor a una variable, y no si es `const` o `final`. En Rust debe ser `mut`. Los textos y las tuplas de Python nunca cambian.
rule-cannot-be-changed = A la izquierda de `=` solo puede ir una variable. Para comparar, escribe `==`.
rule-cannot-be-changed-const = Esta variable es `const`, así que no puede cambiar. Quita el `const`.
rule-cannot-be-changed-java = { $name } es `final`, así que no puede cambiar. Quita el `final`.
rule-cannot-be-changed-rust = { $name } cambia, así que debe declararse con `mut`: `let mut { $name }`.
rule-cannot-be-changed-text = Los textos y las tuplas no se pueden modificar. Convierte primero el valor en una lista: `list(...)`.
rule-cannot-be-changed-left = Solo una variable puede cambiar, o ir a la izquierda de `=`. Para comparar, escribe `==`.
rule-cannot-be-changed-read-only = Esto está declarado de modo que no pueda cambiar. Mira su declaración.
rule-cannot-be-changed-target = Solo se le puede dar un valor a una variable. Un nombre no lleva espacios ni símbolos, y `==` es para comparar.
rule-cannot-be-changed-operand = `++`, `--` y `&` solo funcionan con una variable, y no con un número, una constante o un resultado.
rule-cannot-be-changed-const-object = Esto cambiaría un objeto que aquí es `const`. Mira su declaración, o busca un `const` después de los paréntesis de este método.
rule-cannot-be-changed-captured = Una lambda o una clase interna solo puede usar variables locales que nunca cambian. Copia primero esta en una variable nueva.
rule-cannot-be-changed-static = Rust no permite esto fuera de `unsafe`. En lugar de un `static mut`, usa una variable local, y pásala a las funciones.

rule-cannot-be-indexed-summary = Corchetes en algo que no los admite, o con un índice del tipo equivocado
rule-cannot-be-indexed-explanation = Los corchetes eligen un elemento de un arreglo con un número entero. Algunos lenguajes usan otras formas para los textos y las listas.
rule-cannot-be-indexed = Solo un arreglo admite [ ], y su índice debe ser un número entero. Revisa los tipos de ambos.
rule-cannot-be-indexed-text = Un texto no admite [ ]. Escribe `.charAt(i)`.
rule-cannot-be-indexed-list = Una lista no admite [ ]. Escribe `.get(i)`.
rule-cannot-be-indexed-rust-text = Un texto no admite [ ] con un número. Reúne primero sus caracteres: `let letras: Vec<char> = texto.chars().collect();`.
rule-cannot-be-indexed-rust = Un índice debe ser un usize, pero este es de tipo { $kind }. Escribe `as usize` después de él.
rule-cannot-be-indexed-python = Solo una lista o un texto admiten [ ], pero lo que aquí va antes de ellos es de tipo { $kind }.
rule-cannot-be-indexed-not-an-array = Solo un arreglo admite [ ], y lo que aquí va antes de ellos no lo es.

rule-character-is-not-code-summary = Un carácter que no es parte del lenguaje
rule-character-is-not-code-explanation = Los procesadores de texto y las páginas web cambian las comillas por comillas tipográficas, y los espacios por espacios de no separación. Se ven iguales, pero un compilador los rechaza.
rule-character-is-not-code = Este carácter no es parte del lenguaje. Si parece correcto, puede ser una comilla curva o un espacio duro pegado de un documento: escríbelo de nuevo.
rule-character-is-not-code-conflict = Estos signos los puso git, alrededor de dos versiones de las mismas líneas. Deja una sola versión y quita los signos.

rule-dot-or-arrow-summary = Un punto después de un puntero, o una flecha después de algo que no lo es
rule-dot-or-arrow-explanation = `w->f()` usa el objeto al que apunta el puntero w. `w.f()` es para el objeto mismo.
rule-dot-or-arrow = { $owner } es un puntero, así que usa una flecha en lugar de un punto: `{ $owner }->{ $member }`.
rule-dot-or-arrow-dot = { $owner } no es un puntero, así que usa un punto en lugar de una flecha: `{ $owner }.{ $member }`.

rule-function-header-summary = Una función cuya primera línea no corresponde a lo que hace
rule-function-header-explanation = La primera línea de una función indica el tipo de su resultado, o `void` si no tiene. Una función va fuera de todas las demás.
rule-function-header = Esta función es `void`, así que no da ningún valor. Ponle un tipo y un `return`, o llámala en una línea aparte.
rule-function-header-returns = Una función `void` no da ningún valor. Pon el tipo del valor en lugar de `void` y devuelve el valor.
rule-function-header-nested = Una función no puede ir dentro de otra. Muévela más arriba, fuera de todas las {"{"} {"}"}.
rule-function-header-untyped = Un método necesita un tipo antes de su nombre: el de su resultado, o `void`.
rule-function-header-throws = Agrega `throws { $exception }` después de los paréntesis de la primera línea de este método.
rule-function-header-static = main es static, así que solo puede usar lo que también sea static. Escribe `static` delante de { $name }, donde se declara.
rule-function-header-rust = Esta función da un valor, así que su primera línea debe indicar el tipo, como en `-> u32`.
rule-function-header-conflict = { $name } se declaró o se usó más arriba con tipos distintos de los que tiene aquí. Haz que coincidan, y declara una función antes de usarla por primera vez. Si una biblioteca ya tiene ese nombre, elige otro.
rule-function-header-overloaded = Esta función se declaró más arriba con otro tipo de resultado. Haz que coincidan.
rule-function-header-no-value = Esta función debe dar un valor, así que su `return` necesita uno.
rule-function-header-main = La primera línea de main es `int main()`.
rule-function-header-untyped-parameter = Cada parámetro necesita su propio tipo y su propio nombre, como en `int ancho, int alto`.
rule-function-header-void-variable = Solo una función puede ser `void`. Si esto es una función, revisa los tipos de sus parámetros.
rule-function-header-no-type = Una función o una variable necesita un tipo antes de su nombre.
rule-function-header-semicolon = En esta `{"{"}` no empieza ninguna función. Busca en la línea anterior un `;` después de la primera línea de una función, o mira si falta esa primera línea.
rule-function-header-no-brace = Después de la primera línea de una función debe ir `{"{"}`, o `;` si solo la declara. Más arriba falta uno de los dos.
rule-function-header-no-body = Después de la primera línea de un método va su cuerpo, entre `{"{"}` y `{"}"}`, sin un `;` antes.
rule-function-header-nested-method = Un método no puede ir dentro de otro, y una variable dentro de un método no es `public` ni `static`.
rule-function-header-default = Entre estos paréntesis, los que llevan `=` deben ir al final.
rule-function-header-parameter = Cada parámetro necesita su propio tipo y su propio nombre, como en `int ancho, int alto`.
rule-function-header-rust-untyped = Un parámetro o una constante necesita su tipo después del nombre, como en `ancho: i32`.
rule-function-header-cpp-default = Los parámetros con `=` van al final, y reciben su valor solo en la primera declaración de la función.
rule-function-header-parameters = Cada parámetro es un solo nombre, sin paréntesis propios.
rule-function-header-outer-variable = Una función no puede usar las variables de otra. Pasa esta como parámetro.

rule-malformed-array-summary = Un arreglo que no se declara o no se llena como pide el lenguaje
rule-malformed-array-explanation = Un arreglo recibe su tamaño donde se declara, y solo ahí puede recibir todos sus elementos a la vez. Después, cada elemento se asigna por separado.
rule-malformed-array-size = El compilador no puede saber el tamaño de esta variable. Un arreglo necesita un tamaño, como en `int filas[10];`, y un `struct` o un `enum` debe definirse más arriba.
rule-malformed-array-rows = Solo los primeros [ ] de un arreglo pueden quedar vacíos. Ponles tamaño a los demás, como en `int tabla[][10]`.
rule-malformed-array-whole = El tamaño de un arreglo debe ser un número entero mayor que 0.
rule-malformed-array-fixed = El tamaño de este arreglo no es un número fijo, así que no puede ser global ni tener valores iniciales. Usa un número o un `#define`, o llénalo con un ciclo.
rule-malformed-array-assigned = Un arreglo completo no puede ir a la izquierda de `=`. Asigna un solo elemento, con su índice, o copia un texto con strcpy.
rule-malformed-array-first-values = Los valores iniciales de un arreglo van entre `{"{"}` y `{"}"}`, y no pueden ser más que sus elementos.
rule-malformed-array-global = Una variable global solo puede empezar con un valor fijo. Calcula este valor dentro de una función.
rule-malformed-array-later-values = Una lista entre `{"{"}` y `{"}"}` solo puede llenar un arreglo donde este se declara. Después, asigna cada elemento por separado.
rule-malformed-array-brackets-first = Los corchetes van después del nombre del arreglo: `int filas[10];`.
rule-malformed-array-new = En Java, un arreglo recibe su tamaño después de `new`: `int[] filas = new int[10];`.
rule-malformed-array-rust-size = El tamaño de un arreglo es un número fijo. Si solo se conoce después, usa `vec![0; n]`.
rule-malformed-array-grouping = Los corchetes solo van después del nombre de un arreglo. Una suma se agrupa con ( ), y los valores iniciales van entre `{"{"}` y `{"}"}`.

rule-malformed-condition-summary = Una condición, o la primera línea de un ciclo, que no tiene la forma que pide el lenguaje
rule-malformed-condition-explanation = En Python, una línea que abre un bloque termina con `:`. En C, C++ y Java, una condición va entre paréntesis, y un `for` tiene tres partes separadas por `;`.
rule-malformed-condition = La condición después de `{ $at }` debe ir entre paréntesis.
rule-malformed-condition-order = El `=` va en segundo lugar: escribe `>=` o `<=`.
rule-malformed-condition-else = `else` no lleva condición. Escribe `elif` con la condición, o solo `else:`.
rule-malformed-condition-colon = Una línea que empieza con `{ $keyword }` debe terminar con `:`.
rule-malformed-condition-parts = Un `for` tiene tres partes, separadas por exactamente dos `;`: `for (inicio; condición; paso)`. Una coma no las separa.
rule-malformed-condition-goes-on = Toda la condición de `{ $keyword }` debe ir dentro de un mismo par de paréntesis. Aquí se cierran antes de `{ $at }`.
rule-malformed-condition-sign-order = El `=` va en segundo lugar: escribe `>=`, `<=` o `!=`.
rule-malformed-condition-else-condition = `else` no lleva condición. Escribe `else if` con la condición, o solo `else`.
rule-malformed-condition-do-while = Después del bloque de un `do` va su condición: `while (...);`.
rule-malformed-condition-for-in = En Python, un `for` recorre una lista o un rango, sin paréntesis alrededor: `for i in range(n):`.
rule-malformed-condition-def = La primera línea de una función lleva `def`, su nombre, sus parámetros entre paréntesis y `:`.
rule-malformed-condition-one-line = Esta línea debería terminar aquí con `:`. Revisa lo que hay antes.
rule-malformed-condition-conditional = Un `if` dentro de una expresión necesita un `else`: `a if condicion else b`. Una instrucción `if` empieza en su propia línea.
rule-malformed-condition-try = Después del bloque de un `try` debe ir `except`, con la misma sangría que el `try`.
rule-malformed-condition-braces = En Rust, el cuerpo de un `if`, un `else` o un ciclo siempre va entre `{"{"}` y `{"}"}`.
rule-malformed-condition-rust-for = En Rust, un `for` recorre un rango, sin paréntesis alrededor: `for i in 0..n`.

rule-malformed-directive-summary = Una línea que empieza con `#` y no tiene la forma correcta
rule-malformed-directive-explanation = `#include <stdio.h>` incorpora una biblioteca, y `#define MAX 10` le da un nombre a un valor. Ninguna de las dos lleva `=` ni termina con `;`.
rule-malformed-directive-unknown = El compilador no conoce la palabra que sigue a `#`. Las habituales son `#include` y `#define`.
rule-malformed-directive-include = `#include` lleva el nombre de un archivo entre `<` y `>`, como en `#include <stdio.h>`.
rule-malformed-directive-define = `#define` lleva un nombre y luego un valor, como en `#define MAX 10`.
rule-malformed-directive-condition = Cada `#if`, `#ifdef` o `#ifndef` necesita un `#endif`.
rule-malformed-directive-in-macro = El `#define` de { $at } tiene un `=` o un `;`, que se copia en cada lugar donde se usa { $at }. Escribe solo el nombre y el valor.
rule-malformed-directive-no-hash = Esta línea debe empezar con `#include` o `#define`, con el `#`.

rule-malformed-value-summary = Un número o un carácter que no está escrito como pide el lenguaje
rule-malformed-value-explanation = Un número entero no lleva un 0 delante, y debe caber en su tipo. Entre comillas simples va exactamente un carácter. Entre comillas, una barra invertida cambia el carácter que le sigue.
rule-malformed-value-zero = Aquí un número no puede empezar con 0. Quita el 0.
rule-malformed-value-large = Este número es demasiado grande para su tipo. Usa un tipo más grande: en Java, un número `long` termina con `L`.
rule-malformed-value-points = Un número tiene como máximo un punto.
rule-malformed-value-empty = Entre comillas simples va exactamente un carácter. Para un espacio, pon un espacio entre ellas.
rule-malformed-value-several = Entre comillas simples va exactamente un carácter. Un texto lleva comillas dobles.
rule-malformed-value-escape = La barra invertida tiene un significado propio. `\n` va entre comillas, y ahí la barra misma se escribe `\\`.
rule-malformed-value-backslash = Entre comillas, una barra invertida le quita su significado a la comilla que le sigue. La barra misma se escribe `'\\'`.
rule-malformed-value-f-string = En una f-string, cada `{"{"}` necesita su `{"}"}`, con un solo valor entre ambas y sin comillas del mismo tipo que las que rodean el texto.
rule-malformed-value-point = En Rust, un número lleva un dígito antes del punto: `0.5`.
rule-malformed-value-dictionary = Cada entrada de un diccionario es una clave, un `:` y un valor.
rule-malformed-value-generator = Un valor que se construye con `for` necesita sus propios corchetes: `[n for n in filas]`.

rule-mismatched-types-summary = Un valor de un tipo distinto del que hace falta
rule-mismatched-types-explanation = Todo valor tiene un tipo, como número entero, número con decimales o texto. Donde hace falta otro tipo, hay que convertir el valor.
rule-mismatched-types = Este valor es de tipo { $found }, pero aquí hace falta { $needed }. Cambia el tipo de la variable, o convierte el valor.
rule-mismatched-types-condition = Una condición debe ser verdadera o falsa. Compara el valor con algo, como en `n != 0`.
rule-mismatched-types-text = Esto es un texto, no un número. Conviértelo con Integer.parseInt o Double.parseDouble.
rule-mismatched-types-remainder = `%` solo funciona con números enteros. Para los demás, usa fmod(a, b), de la biblioteca matemática.
rule-mismatched-types-qt = Un std::string no es un QString. Conviértelo con QString::fromStdString, o convierte un número con QString::number.
rule-mismatched-types-wrapped = Esto puede fallar, así que da un Result o un Option. Saca el valor con `.unwrap()`.
rule-mismatched-types-point = Un número de tipo { $needed } se escribe con punto: `2.0`, no `2`.
rule-mismatched-types-number = Este número es de tipo { $found }, pero hace falta { $needed }. Rust nunca convierte por su cuenta: escribe `as { $needed }` después de él.
rule-mismatched-types-mixed = No se puede mezclar un número entero con uno con decimales. Escribe `2.0` en lugar de 2, o `as f64` después de una variable.
rule-mismatched-types-unknown = Rust no puede saber a qué tipo te refieres. Indícalo donde se declara la variable, como en `let n: usize`.
rule-mismatched-types-joined = join solo admite textos. Escribe `map(str, numeros)`, o imprime con `print(*numeros)`.
rule-mismatched-types-counted = Hay un número donde hace falta una lista. Un ciclo cuenta con `range(n)`, y `append` agrega un elemento a una lista.
rule-mismatched-types-length = Hay una lista donde hace falta un número entero. Para obtener su longitud, escribe `len(...)`.
rule-mismatched-types-key = Un conjunto o un diccionario no puede tener una lista como clave. Usa paréntesis: `(x, y)`.
rule-mismatched-types-operands = Este operador no funciona con valores de estos tipos. Busca un arreglo sin su índice, una función sin sus ( ) o un texto donde debe ir un número.
rule-mismatched-types-signs = Este operador no funciona con valores de estos tipos. Revisa el tipo de cada lado, y convierte uno.
rule-mismatched-types-pointer = Un `*` delante de un puntero da el valor al que apunta, pero este valor no es un puntero. Para multiplicar, el `*` necesita un valor a cada lado.
rule-mismatched-types-converted = Este valor no es del tipo que hace falta aquí. Compáralo con la declaración de la variable o de la función. Un arreglo necesita su índice, y un texto lleva comillas dobles.
rule-mismatched-types-other = Este valor no es del tipo que hace falta aquí. Compáralo con la declaración de la variable o de la función.
rule-mismatched-types-no-else = Este `if` está donde hace falta un valor, así que debe tener un `else` que también dé uno. O termina su última línea con `;`.
rule-mismatched-types-patterns = Un `match` debe cubrir todos los valores. Agrega una rama `_ =>` para todos los demás.
rule-mismatched-types-range = Este tipo de `for` recorre un arreglo, una lista o un rango, y este valor no es ninguno de ellos.
rule-mismatched-types-pattern = Este patrón no corresponde a todos los valores. Usa `if let` o `match`, para decir qué pasa con los demás.
rule-mismatched-types-words = Estas palabras no forman juntas un solo tipo.

rule-misplaced-statement-summary = Una instrucción fuera de la función, el ciclo o el switch al que pertenece
rule-misplaced-statement-explanation = Las instrucciones van dentro de funciones. `break` y `continue` van dentro de un ciclo, y `case` dentro de un `switch`. Una llave de cierre de más, o puesta antes de tiempo, los termina demasiado pronto.
rule-misplaced-statement-outside = Esta instrucción está fuera de todas las funciones. Muévela dentro de una, o busca más arriba una `{"}"}` que termine la función antes de tiempo.
rule-misplaced-statement-break = Este `{ $name }` no está dentro de un ciclo. Busca más arriba una `{"}"}` o un `;` que termine el ciclo antes de tiempo.
rule-misplaced-statement-case = Esta etiqueta no está dentro de las llaves de un `switch`.
rule-misplaced-statement-same-case = Este `switch` tiene dos veces el mismo `case`.
rule-misplaced-statement-case-value = Un `switch` elige entre números enteros o caracteres fijos. Para una variable o una condición, usa `if`.
rule-misplaced-statement-case-variable = Aquí solo se puede declarar una variable dentro de un bloque. Pon esta parte entre `{"{"}` y `{"}"}`.
rule-misplaced-statement-global = `global { $name }` debe ir antes de que la función use { $name }, y { $name } no puede ser además un parámetro.
rule-misplaced-statement-try = A un `try` le sigue enseguida su `catch`, y cada `catch` es para algo que el bloque puede lanzar.
rule-misplaced-statement-label = Ninguna línea tiene la etiqueta a la que esto salta.
rule-misplaced-statement-nonlocal = Esta línea no puede ir en este lugar. `nonlocal` necesita una variable de una función que contenga a esta, `yield` una función, e `import *` el nivel superior.

rule-misplaced-word-summary = Una palabra o un signo que no puede ir donde está
rule-misplaced-word-explanation = Un compilador lee desde arriba, y se detiene en la primera palabra o signo que no puede ir a continuación. El error está ahí, o justo antes.
rule-misplaced-word-keyword = `{ $at }` es una palabra reservada del lenguaje, así que no puede ser el nombre de una variable ni representar un valor.
rule-misplaced-word-percent = `%` va dentro de las comillas. Delante de una variable, scanf necesita `&`.
rule-misplaced-word-type-in-call = Una llamada le pasa valores a una función, sin tipos delante. Los tipos solo van en la primera línea de la propia función.
rule-misplaced-word-unexpected = `{ $at }` no puede ir después de `{ $before }`. Falta algo entre ambos, o uno de los dos sobra.
rule-misplaced-word-first = Esta línea no empieza como una instrucción ni como una declaración.
rule-misplaced-word-misspelt = `{ $at }` no es una palabra del lenguaje. ¿Quisiste decir `{ $meant }`?
rule-misplaced-word-let = Una variable nueva empieza con `let`, o con `let mut` si cambia.
rule-misplaced-word-spare = Este `{ $at }` no va aquí. Sin él, la línea se puede leer.
rule-misplaced-word-other = `{ $at }` no puede ir aquí. ¿Quisiste decir `{ $meant }`?
rule-misplaced-word-not-a-value = `{ $at }` está donde hace falta un nombre o un valor.
rule-misplaced-word-not-a-sign = `{ $at }` está donde hace falta una coma, o un operador como `+` o `=`.

rule-missing-file-summary = Un archivo o un módulo que no existe
rule-missing-file-explanation = Un programa puede usar sus propios archivos, el robot y la biblioteca estándar de su lenguaje.
rule-missing-file = { $name } no está entre los archivos del programa ni entre los encabezados estándar. Revisa cómo está escrito, y que esté junto al programa.
rule-missing-file-python = No existe el módulo { $name }. Un programa puede importar sus propios archivos, `robot` y la biblioteca estándar.

rule-missing-function-body-summary = Una función que se declara y nunca se escribe
rule-missing-function-body-explanation = Una declaración promete una función. En algún lugar debe haber una con cuerpo, y con el mismo nombre y los mismos parámetros.
rule-missing-function-body = Ninguna función tiene ese nombre y estos parámetros. Revisa cómo está escrito, o escribe su cuerpo.

rule-missing-import-summary = Un nombre de una biblioteca que no se incluyó ni se importó
rule-missing-import-explanation = Los nombres de una biblioteca solo se conocen después de la línea que la incluye o la importa.
rule-missing-import = Aquí no se conoce { $name }. Pon #include <{ $name }> y luego using namespace std; al principio del archivo.
rule-missing-import-streams = Pon #include <iostream> y luego using namespace std; al principio del archivo.
rule-missing-import-maths = { $name } es parte de la biblioteca matemática. Pon #include <cmath> al principio del archivo.
rule-missing-import-formats = Para usar { $name }, pon #include <iomanip> al principio del archivo.
rule-missing-import-truth = Para usar { $name }, pon #include <stdbool.h> al principio del archivo.
rule-missing-import-java = Impórtalo al principio del archivo: import java.util.*;
rule-missing-import-math = Escribe `Math.{ $name }`.
rule-missing-import-java-robot = Los métodos del robot pertenecen a Robot. Escribe `Robot.{ $name }`.
rule-missing-import-rust = No se importó { $name }. Empieza con: use robot::{"{"}can_move, display, move_robot{"}"};
rule-missing-import-window = El robot está en la ventana. Llámalo ahí, como en `w->{ $name }(...)`.
rule-missing-import-robot = { $name } es del robot. Incluye el robot, como lo hace el programa inicial.
rule-missing-import-python = Empieza el archivo con: import { $name }
rule-missing-import-python-maths = { $name } está en el módulo math. Empieza el archivo con `import math` y escribe `math.{ $name }`.
rule-missing-import-python-robot = No se importó { $name }. Empieza con: from robot import can_move, move_robot, display
rule-missing-import-stdio = Aquí no se conoce { $name }. Pon #include <stdio.h> al principio del archivo.
rule-missing-import-limits = Aquí no se conoce { $name }. Pon #include <limits.h> al principio del archivo.
rule-missing-import-float = Aquí no se conoce { $name }. Pon #include <float.h> al principio del archivo.
rule-missing-import-stdlib = Aquí no se conoce { $name }. Pon #include <stdlib.h> al principio del archivo.
rule-missing-import-texts = Aquí no se conoce { $name }. Pon #include <string.h> al principio del archivo.
rule-missing-import-algorithm = Aquí no se conoce { $name }. Pon #include <algorithm> y luego using namespace std; al principio del archivo.
rule-missing-import-collections = { $name } no está importado. Empieza con: use std::collections::{ $name };

rule-missing-operator-summary = Dos valores seguidos
rule-missing-operator-explanation = A diferencia de las matemáticas, un producto necesita su `*`, y los valores de una lista necesitan comas.
rule-missing-operator = Un nombre no puede empezar con un dígito. Para multiplicar, escribe el `*`: `2 * n`.
rule-missing-operator-comma = En esta línea hay dos valores seguidos. Pon una coma o un operador entre ellos.
rule-missing-operator-called = Los paréntesis llaman a una función, pero lo que aquí va antes de ellos es de tipo { $kind }. Busca una variable con el nombre de una función, un `*` que falte o ( ) en lugar de [ ].
rule-missing-operator-between = Falta algo entre `{ $before }` y `{ $at }`, como una coma o un operador, o uno de los dos sobra. Un nombre no lleva espacios.
rule-missing-operator-value = Falta un valor después de este `{ $at }`, o el `{ $at }` sobra.
rule-missing-operator-digit = Un nombre no puede empezar con un dígito. Para multiplicar, escribe el `*`: `2 * n`.
rule-missing-operator-rust-digit = Un nombre no puede empezar con un dígito. Para multiplicar, escribe el `*`: `2 * n`.
rule-missing-operator-not-a-function = Los paréntesis llaman a una función, pero lo que aquí va antes de ellos no lo es. Busca un `*` o un `;` que falte, una variable con el nombre de una función o ( ) en lugar de [ ].
rule-missing-operator-no-effect = Esta no es una instrucción completa: no guarda nada ni llama a nada. Mira si aquí falta un `=`, una coma o un operador.
rule-missing-operator-number-first = Un nombre no puede empezar con un dígito. Para multiplicar, escribe el `*`: `2 * n`.
rule-missing-operator-address = Falta una coma entre el texto entre comillas y este `{ $at }`.

rule-missing-semicolon-summary = Una instrucción sin su `;`
rule-missing-semicolon-explanation = Cada instrucción termina con `;`. El compilador solo nota que falta uno cuando llega a la siguiente instrucción.
rule-missing-semicolon = Falta un `;` al final de la línea { $line }.
rule-missing-semicolon-before = La instrucción debería haber terminado antes de `{ $at }`. Falta un `;` después de `{ $before }`, o `{ $at }` no va aquí.
rule-missing-semicolon-after-type = Un `struct`, una `class` o un `enum` termina con `;` después de su `{"}"}`, y una declaración lleva un solo tipo.

rule-missing-word-summary = Falta una palabra o un signo
rule-missing-word-explanation = Un compilador se detiene en la primera palabra o signo que no puede ir a continuación. A menudo falta uno justo antes, o al principio de su línea.
rule-missing-word = Parece que falta `{ $meant }` después de este `{ $at }`.
rule-missing-word-first-word = Antes de `{ $at }` falta la palabra con la que empieza esta instrucción, como `{ $meant }`.
rule-missing-word-type = Falta un tipo, como `int`, antes de `{ $at }`.
rule-missing-word-name = Falta un nombre o un valor después de este `{ $at }`.
rule-missing-word-value-before = Falta un nombre o un valor antes de este `{ $at }`, o el `{ $at }` sobra.

rule-misused-class-summary = Una clase o un struct que no se escribe o no se usa como pide el lenguaje
rule-misused-class-explanation = Una clase describe objetos. Un constructor crea uno, y un método trabaja con uno, salvo que sea static. Una clase que extiende a otra debe cumplir lo que aquella promete.
rule-misused-class-abstract = Esta clase es abstracta, o una interfaz, así que no se pueden crear objetos de ella. Crea uno de una clase que tenga todos sus métodos, como ArrayList para List.
rule-misused-class-unwritten = Este tipo promete un método que no tiene. Escribe cada uno, con el mismo nombre y los mismos parámetros.
rule-misused-class-override = Un método que sustituye a uno heredado necesita el mismo nombre, parámetros y tipo de resultado. En Java debe ser igual de `public`, y en C++ el otro debe ser `virtual`.
rule-misused-class-base = Esta clase debe heredar de una clase que se conozca aquí. En Java, una clase usa `extends` con una clase e `implements` con una interfaz.
rule-misused-class-constructor = Un constructor lleva el nombre de su clase, sin un tipo delante, y no devuelve nada.
rule-misused-class-super = Una llamada a `super(...)` o `this(...)` debe ser la primera instrucción de un constructor.
rule-misused-class-object = Esto pertenece a un objeto, no a su clase. Crea un objeto, y escribe su nombre antes del punto.
rule-misused-class-this = Aquí no hay un objeto al que `this` o `self` se refiera. Solo lo tiene un método que no es static.
rule-misused-class-undeclared = Un método se declara dentro de su clase, sin `Clase::`. Su definición fuera de ella debe tener el mismo nombre y los mismos tipos.
rule-misused-class-uncalled = Aquí se nombra una función sin llamarla. Pon ( ) después de su nombre.
rule-misused-class-function = Lo que va antes del punto es una función. Llámala primero; o, si un objeto se declara con ( ) vacíos, quítalos.
rule-misused-class-modifier = Las palabras que preceden a esta declaración no le corresponden, o no van juntas. Un método `abstract` no tiene cuerpo.
rule-misused-class-path = Este es el nombre de un tipo o de un módulo, no de un valor. A lo que le pertenece se llega con `::`, como en `String::new()`.
rule-misused-class-fields = Un struct enumera cada uno de sus campos una vez, por su nombre y con comas entre ellos.
rule-misused-class-derive = Para imprimir un tipo propio, escribe `#[derive(Debug)]` encima de él.
rule-misused-class-new = Ningún método se llama { $name }. Si es una clase, sus objetos se crean con `new { $name }(...)`.

rule-name-already-taken-summary = Un nombre que se declara dos veces, o que ya tiene una biblioteca
rule-name-already-taken-explanation = Dentro de un bloque, un nombre solo se puede declarar una vez. Un nombre global debe ser, además, distinto de los de las bibliotecas que incluye el programa.
rule-name-already-taken = { $name } se declara dos veces. Para cambiar su valor, quita el tipo; o ponle otro nombre a la segunda variable.
rule-name-already-taken-library = La biblioteca estándar también tiene un { $name }. Ponle otro nombre al tuyo.
rule-name-already-taken-maths = La biblioteca matemática tiene una función llamada { $name }. Ponle otro nombre a tu variable.
rule-name-already-taken-robot = Robot es el nombre del robot de gridlab. Ponle otro nombre a tu clase.
rule-name-already-taken-other-kind = { $name } ya es el nombre de un parámetro o de una función. Un parámetro no necesita otra declaración; cualquier otra cosa necesita otro nombre.
rule-name-already-taken-twice = Este nombre se define dos veces. Quita una de las definiciones, o ponle otro nombre.
rule-name-already-taken-parameter = El mismo nombre aparece dos veces entre estos paréntesis.

rule-no-main-summary = Un programa sin `main`
rule-no-main-explanation = Un programa en C, C++ o Rust empieza en la función llamada `main`, en minúsculas.
rule-no-main = Todo programa necesita una función llamada main.

rule-stream-arrows-summary = `cout >>` o `cin <<`
rule-stream-arrows-explanation = Las flechas apuntan hacia donde va el valor: hacia `cout`, y desde `cin`.
rule-stream-arrows = Las flechas apuntan al revés. Escribe `cout <<`.
rule-stream-arrows-input = Las flechas apuntan al revés. Escribe `cin >>`.

rule-too-large-to-build-summary = Un programa demasiado grande para compilarlo
rule-too-large-to-build-explanation = Los arreglos globales son parte del programa compilado, y el compilador también tiene un límite de tiempo y de memoria.
rule-too-large-to-build = Los arreglos globales del programa ocupan gigabytes. Hazlos solo tan grandes como haga falta.
rule-too-large-to-build-slow = Busca un arreglo enorme con valores iniciales, una macro o plantilla que se multiplique, o un archivo que se incluya a sí mismo.

rule-type-of-items-summary = Un contenedor que no dice qué guarda
rule-type-of-items-explanation = Un vector, una lista o un mapa indica entre `<` y `>` los tipos de lo que guarda, como en `vector<int>`, `List<Integer>` o `Vec<i32>`.
rule-type-of-items-any = Este tipo necesita los tipos de lo que guarda, todos entre un `<` y un `>`. Una lista lleva uno, y un mapa dos.
rule-type-of-items-primitive = Entre `<` y `>` Java necesita una clase: `Integer` para int, `Double` para double, `Character` para char.

rule-unclosed-quote-summary = Un texto que nunca termina
rule-unclosed-quote-explanation = Un texto empieza y termina con el mismo tipo de comillas, en una misma línea.
rule-unclosed-quote = En esta línea se abren unas comillas que nunca se cierran.
rule-unclosed-quote-comment = Aquí se abre un comentario o un texto largo, y nunca se cierra.
rule-unclosed-quote-character = Aquí se abre una comilla simple que nunca se cierra.
rule-unclosed-quote-alone = En esta línea se abren unas comillas que nunca se cierran. Las comillas que van después de una barra invertida no las cierran.

rule-unknown-method-summary = Un método que este tipo de valor no tiene
rule-unknown-method-explanation = Cada tipo tiene sus propios métodos, y cada lenguaje su propia forma de pedir una longitud.
rule-unknown-method = El valor antes de `.{ $name }` es de tipo { $kind }, que no tiene { $name }.
rule-unknown-method-dictionary = Un diccionario no tiene add. `{"{"}{"}"}` crea un diccionario vacío; para un conjunto vacío, escribe `set()`.
rule-unknown-method-grows = El tipo { $kind } no tiene { $name }. Una lista crece con append, y un conjunto con add.
rule-unknown-method-length = La longitud de un valor de tipo { $kind } se escribe `len(...)`.
rule-unknown-method-array = La longitud de un arreglo no lleva paréntesis: `.length`. Para una lista, escribe `.size()`.
rule-unknown-method-text = Para un texto, escribe `.length()`, y para una lista `.size()`, con paréntesis.
rule-unknown-method-member = Lo que va antes del punto no tiene ninguna parte llamada { $name }. Compara cómo está escrito con la definición del tipo.
rule-unknown-method-no-parts = Solo un `struct` o un objeto tiene partes a las que se llega con un punto. Un arreglo o un número no las tiene, así que tampoco tiene `.length` ni `.size()`.
rule-unknown-method-private = Esto es privado de su clase. Hazlo público, o usa uno de los métodos de la clase.
rule-unknown-method-primitive = Un valor de tipo { $kind } no tiene métodos, así que no puede ir seguido de un punto. Compáralo con `==`.
rule-unknown-method-java-member = Lo que va antes del punto no tiene nada llamado { $name }. Revisa cómo está escrito, incluidas las mayúsculas.
rule-unknown-method-rust-member = Lo que va antes no tiene nada llamado { $name } que se pueda usar así. Revisa cómo está escrito, y que un método lleve sus ( ).

rule-unknown-name-summary = Un nombre que no se conoce donde se usa
rule-unknown-name-explanation = Un nombre debe crearse antes de usarlo, y escribirse siempre igual, incluidas las mayúsculas. Si se crea dentro de un bloque o de una función, solo se conoce ahí.
rule-unknown-name-direction = Sin comillas, { $name } es el nombre de una variable. Una dirección se escribe '{ $name }'.
rule-unknown-name-robot = La función del robot se escribe { $meant }, no { $name }.
rule-unknown-name-earlier = { $name } se crea en la línea { $line }, pero pertenece al ciclo, bloque o función de ese lugar, y no se conoce fuera de él. Crea la variable antes de que ese bloque empiece, o pásala como argumento.
rule-unknown-name-later = { $name } se usa aquí, pero no se crea hasta la línea { $line }. Mueve esa línea arriba de esta.
rule-unknown-name-misspelt = No hay nada que se llame { $name }. ¿Quisiste decir { $meant }?
rule-unknown-name = Todavía no hay nada que se llame { $name }. Crea esa variable, con un valor inicial, antes de esta línea.
rule-unknown-name-parameter = No hay nada que se llame { $name }, y el parámetro { $meant } nunca se usa. ¿Te referías a él?
rule-unknown-name-function = No hay ninguna función llamada { $name }. Revisa cómo está escrita. Un método de una lista o de un texto va después del valor, con un punto.
rule-unknown-name-module = El módulo { $module } no tiene nada llamado { $name }. Revisa cómo está escrito, y si está en otro módulo.
rule-unknown-name-method = No hay ningún método llamado { $name }. Revisa cómo está escrito, o escribe el método.
rule-unknown-name-type = { $name } está donde va un tipo, pero ningún tipo se llama así. Revisa cómo está escrito. Un comentario necesita su `//`, y un `struct` necesita esa palabra.
rule-unknown-name-struct = En C, el nombre de un `struct` lleva delante la palabra `struct`.
rule-unknown-name-import = Esta ruta no lleva a nada. Revisa cómo está escrita cada parte, y que esté importada.
rule-unknown-name-rust-type = { $name } está donde va un tipo, pero ningún tipo se llama así. En Rust son, por ejemplo, i32, usize, f64, bool y String.

rule-unmatched-bracket-summary = Un paréntesis, corchete o llave que nunca se cierra, o que no cierra nada
rule-unmatched-bracket-explanation = Cada signo de apertura necesita uno de cierre. Un compilador suele notarlo varias líneas después, así que gridlab se fija en la sangría para encontrar el lugar.
rule-unmatched-bracket-unclosed-brace = La `{"{"}` de la línea { $line } no tiene una `{"}"}` que la cierre.
rule-unmatched-bracket-spare-brace = La `{"}"}` de la línea { $line } no tiene su `{"{"}`. Quítala, o agrega la `{"{"}` más arriba.
rule-unmatched-bracket-python = En esta línea se abre un `{ $bracket }` que nunca se cierra.
rule-unmatched-bracket-spare = Esta línea tiene un `{ $bracket }` que no cierra nada. Cuenta los que abre y los que cierra.
rule-unmatched-bracket-at-end = El archivo termina en medio de algo. Al final falta una `{"}"}` o un `;`.
rule-unmatched-bracket-open = Este `{ $at }` no tiene un `{ $bracket }` que lo cierre. Cuenta los que abre y los que cierra la línea.
rule-unmatched-bracket-closes-nothing = Este `{ $at }` no cierra nada. Quítalo, o agrega el signo que lo abre.
rule-unmatched-bracket-other-kind = Este `{ $at }` se encuentra con un `{ $opener }` abierto. Uno de los dos es del tipo equivocado, o falta un signo entre ellos.
rule-unmatched-bracket-no-brace = Aquí falta una `{"{"}`, para empezar el bloque.
rule-unmatched-bracket-unopened = Falta una `{"{"}` después de este `{ $at }`, así que la `{"}"}` de la línea { $line } no tiene pareja.

rule-wrong-arguments-summary = Una llamada que no corresponde a su función
rule-wrong-arguments-explanation = Una llamada debe pasar tantos valores como parámetros tiene la función, en el mismo orden y de los mismos tipos.
rule-wrong-arguments = Lo que esta llamada le pasa a { $name } no es lo que { $name } recibe. Compara la cantidad y los tipos de sus argumentos con la primera línea de la función.
rule-wrong-arguments-java = { $name } recibe { $needed }, pero esta llamada le pasa { $found }.
rule-wrong-arguments-rust = La función recibe { $needed }, pero esta llamada le pasa { $found }.
rule-wrong-arguments-direction = A { $name } hay que indicarle una dirección, como en `{ $name }("E")`.
rule-wrong-arguments-few = Esta llamada le pasa muy pocos valores a { $name }. También necesita { $missing }.
rule-wrong-arguments-many = { $name } recibe { $needed }, pero esta llamada le pasa { $found }. Un método de una clase necesita `self` como primer parámetro.
rule-wrong-arguments-misfit = Lo que pasa esta llamada no es lo que recibe la función. Compara la cantidad y los tipos de sus argumentos con la primera línea de la función.
rule-wrong-arguments-format = `println!` recibe primero un texto entre comillas, y luego un valor por cada `{"{"}{"}"}` que tenga.
rule-wrong-arguments-whole-array = Un arreglo entero se pasa a una función solo con su nombre, sin [ ].

rule-wrong-indent-summary = Una línea cuya sangría no corresponde a la de las líneas vecinas
rule-wrong-indent-explanation = Python reconoce los bloques por su sangría. Todas las líneas de un bloque empiezan en la misma columna, más a la derecha que la línea que lo abre.
rule-wrong-indent = La línea anterior termina con `:`, así que esta debe tener más sangría: cuatro espacios más.
rule-wrong-indent-unexpected = Esta línea tiene más sangría que la anterior, que no abre ningún bloque. Alinea las dos.
rule-wrong-indent-unmatched = La sangría de esta línea no coincide con la de ninguna línea anterior. Ponle exactamente tantos espacios como a las demás líneas de su bloque.
rule-wrong-indent-tabs = En la sangría se mezclan tabulaciones y espacios. Usa solo espacios.
rule-wrong-indent-outside = Este `{ $name }` no está dentro de la función o del ciclo al que pertenece. Ponle más sangría.
