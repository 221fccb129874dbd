template-rooms-title = Cuenta los cuartos
template-measure-title = Mide el mundo
template-group = todos
template-sum-title = Suma los números del 1 al n
template-sum-statement = Lee un número entero n. Imprime la suma de los números del 1 al n.
template-digits-title = Suma los dígitos de un número
template-digits-statement = El número es entero y no es negativo. La función devuelve la suma de sus dígitos: para 472, es 13.
template-function-title = Escribe la función { $name }
template-function-how = Escribe la función `{ $name }`, que recibe { $parameters }. La función devuelve la respuesta y no necesita leer ni imprimir nada.
template-function-task = Explica aquí qué debe devolver la función.

template-plain-todo = TODO: lee la entrada e imprime la respuesta.
template-function-todo = TODO: calcula la respuesta y devuélvela.
template-generator = Lee una semilla e imprime una entrada. La misma semilla debe dar la misma entrada.

template-not-signature = esta no es la primera línea de una función
template-signature-help = escribe una como `total(numeros: list[int]) -> int` o `int total(vector<int> numeros)`
template-no-type = `{ $text }` no tiene tipo
template-unknown-type = gridlab no puede escribir un lanzador para el tipo `{ $text }`
template-unknown-type-help = usa { $types }
template-bad-name = `{ $name }` no sirve como nombre: escribe hasta 40 letras, dígitos y guiones bajos, sin acentos ni ñ
template-keyword = `{ $name }` es una palabra reservada en uno de los lenguajes
template-name-taken = el nombre `{ $name }` ya está en uso
template-choose-name = elige otro nombre
template-parameter-count = una función recibe de 1 a { $most } parámetros
template-gives-floats = una función puede recibir una lista de números con decimales, pero no puede devolver una
