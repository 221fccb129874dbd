exercise-unknown = no existe el ejercicio `{ $name }`
exercise-unknown-help = indica en --exercise la carpeta de un ejercicio, o uno de estos nombres: { $names }
exercise-did-you-mean = ¿quisiste decir { $near }?
exercise-no-spec = { $folder } no tiene exercise.toml
exercise-no-spec-help = indica la carpeta de un ejercicio, o un ejercicio incluido en gridlab
exercise-too-large = un ejercicio puede tener como máximo { $files } archivos y { $megabytes } MB
exercise-cannot-run = no se puede ejecutar el programa: { $cause }
exercise-cannot-work = no se puede trabajar en { $folder }: { $cause }

exercise-zip-help = descárgalo otra vez, o créalo con `gridlab exercise pack`
exercise-zip-damaged = no se puede leer como zip: { $cause }
exercise-zip-too-large = el zip de un ejercicio ocupa como máximo { $megabytes } MB
exercise-zip-no-spec = no contiene ningún exercise.toml
exercise-zip-two-specs = contiene tanto { $one }exercise.toml como { $other }exercise.toml
exercise-zip-cannot-make = no se puede crear el zip: { $cause }

exercise-no-format = no tiene `format`
exercise-no-format-help = comiénzalo con: format = { $format }
exercise-other-format = este gridlab lee el formato { $known }, no el { $found }
exercise-update = actualiza gridlab
exercise-leave-out = quítalo
exercise-unknown-kind = el tipo `{ $name }` no existe; se esperaba uno de estos: { $kinds }
exercise-unknown-key = la clave `{ $key }` no existe; se esperaba { $known }
exercise-unknown-value = el valor `{ $value }` no existe; se esperaba { $known }
exercise-not-whole = { $cause }; se esperaba un número entero de 0 a { $most }
exercise-missing-key = falta la clave `{ $key }`
exercise-key-not-of-kind = un ejercicio de tipo `{ $kind }` no tiene `{ $key }`
exercise-key-not-of-kind-help = quita la clave, o cambia el tipo
exercise-key-needs-plain = quita la clave, o escribe kind = "plain"
exercise-out-of-range = { $value } está fuera de rango: debe ir de { $low } a { $high }
exercise-input-type = una entrada es una cadena o un número entero
exercise-no-groups = no tiene casos
exercise-no-groups-help = agrega un [[group]]
exercise-first-bonus = el primer grupo no puede ser de puntos extra
exercise-first-bonus-help = sin él no se gana ningún punto, así que siempre es obligatorio
exercise-group-name-taken = otra parte del puntaje ya tiene este nombre
exercise-group-name-twice = dos grupos tienen este nombre

exercise-no-such-case = ningún archivo de caso tiene este nombre
exercise-no-such-case-help = indica un archivo o una carpeta dentro de cases/, worlds/ o hidden/
exercise-same-id = tiene el mismo id que { $other }: { $id }
exercise-same-id-help = cambia el nombre de uno de los dos
exercise-no-expected = este caso no tiene salida esperada
exercise-no-expected-help = escríbela en { $stem }.out; o pon una solución en solutions/, que responde cada entrada cuyo nombre termine en .in

exercise-not-a-program = este no es el nombre de un programa
exercise-not-a-program-help = indica un solo archivo que termine en .{ $endings }
exercise-no-such-file = el ejercicio no tiene ese archivo
exercise-no-such-file-help = ponlo junto a exercise.toml, o en { $folders }/
exercise-no-such-solution = no existe esa solución
exercise-no-such-solution-help = indica un archivo de solutions/
exercise-yardstick-unused = solo un ejercicio de laberintos o de una figura admite `yardstick`
exercise-tolerance-with-checker = el verificador decide qué es lo bastante cercano
exercise-tolerance-with-checker-help = quita `tolerance` o `checker`
exercise-no-generator = el ejercicio no tiene generador
exercise-no-generator-help = indica uno antes de los grupos, como en generator = "generate.py"
exercise-generator-unused = ningún grupo usa el generador
exercise-generator-unused-help = ponle a un grupo generate = [{"{"} count = 10 {"}"}]
exercise-answers-unused = solo un ejercicio de tipo "plain" admite `answers`
exercise-answers-unused-help = quita esto
exercise-no-answers = nada da las respuestas de los casos generados
exercise-no-answers-help = pon una solución en solutions/; dales a los estudiantes la copia que crea `gridlab exercise pack`
exercise-second-driver = este es un segundo lanzador en { $language }
exercise-second-driver-help = deja uno solo por lenguaje

exercise-shape-unquoted = una expresión se escribe entre comillas, como en "2*n - 1"
exercise-shape-with-family = un ejercicio tiene `family` o [shape], no ambos
exercise-shape-with-family-help = quita `family`
exercise-shape-with-files = los mundos de una figura no se leen de archivos
exercise-shape-with-files-help = ponle al grupo `sizes` o `samples`
exercise-shape-too-many = son demasiados casos
exercise-shape-too-many-help = para el costo cuentan hasta { $sizes } tamaños, de { $squares } casillas en total; pon los grandes en `samples`
exercise-range-help = escribe un rango como {"{"} { $ranges } {"}"}
exercise-range-backwards = este no es un rango de tamaños
exercise-range-backwards-help = escribe [menor, mayor], a partir de 1
exercise-range-past-largest = esto supera `largest`, que es { $largest }
exercise-range-past-largest-help = aumenta `largest`, o reduce este valor

exercise-pack-again = este archivo lo escribe gridlab: empaqueta el ejercicio otra vez
exercise-all-hidden = todos los casos obligatorios de { $name } están ocultos
exercise-all-hidden-help = dales a los estudiantes un grupo de casos que no lo estén
exercise-copy-lacks-cases = Tu docente también probará casos que no están en esta copia del ejercicio.
exercise-copy-fixed-cases = Los casos generados de esta copia nunca cambian. Tu docente probará otros.
exercise-copy-one-seed = Esta copia solo tiene los movimientos de tu docente para los laberintos de la semilla { $seed }, así que esos laberintos son los que cuentan para el costo.
exercise-copy-lacks-yardstick = La referencia, { $name }, no está en esta copia del ejercicio, así que se usa en su lugar la búsqueda en profundidad. Una copia hecha con `gridlab exercise pack` la conserva.

exercise-quiz-size = un cuestionario tiene de 1 a { $most } preguntas
exercise-quiz-size-help = comienza cada una con [[question]]
exercise-quiz-empty = esta pregunta no pregunta nada
exercise-quiz-no-program = no hay ningún programa que ejecutar
exercise-quiz-no-program-help = ponle `program` a la pregunta
exercise-quiz-no-world = el robot no tiene mundo
exercise-quiz-no-world-help = ponle `world` a la pregunta
exercise-quiz-robot-output = la respuesta de un robot no es lo que imprime
exercise-quiz-robot-output-help = escribe "display" o "moves"
exercise-quiz-world = { $line ->
        [0] este mundo está mal: { $cause }
       *[other] este mundo está mal, en su línea { $line }: { $cause }
    }
exercise-quiz-world-help = dibuja cada cuarto con una x
exercise-quiz-unknown-language = gridlab no tiene ese lenguaje
exercise-quiz-unclear-language = no se sabe en qué lenguaje está
exercise-quiz-unclear-language-help = indícalo, como en language = "python"
exercise-quiz-not-a-number = esta respuesta no es un número
exercise-quiz-not-a-number-help = ponle `choices` a la pregunta
exercise-quiz-tolerance = una tolerancia es un número mayor o igual que 0
exercise-quiz-tolerance-with-choices = una pregunta con opciones no tiene tolerancia
exercise-quiz-choices = una pregunta tiene de 2 a { $most } opciones
exercise-quiz-choice-twice = la opción { $number } está vacía, o es igual a otra
exercise-quiz-not-a-choice = esta respuesta no es ninguna de las opciones
exercise-quiz-not-a-choice-help = copia el texto de la opción correcta
exercise-quiz-translation-questions = su número de preguntas es { $found }, pero quiz.toml tiene { $wanted }
exercise-quiz-translation-choices = la pregunta { $number } no tiene el mismo número de opciones que en quiz.toml
exercise-quiz-translation-help = una traducción tiene las mismas preguntas y opciones, en el mismo orden
exercise-quiz-wants-letter = una letra entre a y { $last }
exercise-quiz-wants-number = un número

exercise-checker-cannot-run = el verificador del ejercicio, { $file }, no se puede ejecutar aquí
