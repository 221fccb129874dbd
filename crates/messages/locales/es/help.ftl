help-gridlab = Un laboratorio de algoritmos sobre tableros y cuadrículas: escribe una solución, mírala funcionar y descubre qué tan buena es
help-gridlab--svg = Escribe además la imagen en ARCHIVO, como SVG
help-gridlab--port = El puerto en el que escuchar, o 0 para cualquiera. Si está ocupado, se usa otro
help-gridlab--no-open = Solo imprime la dirección de la página
help-gridlab--json = Imprime un documento JSON en lugar de texto
help-gridlab--threads = Usa como máximo N hilos [por defecto: todos los núcleos]
help-gridlab--locale = El idioma de los mensajes, como `en` o `es` [por defecto: GRIDLAB_LOCALE, o el del sistema]
help-gridlab---notes =
    Ejemplos:
      gridlab list
      gridlab new robot-square --lang python
      gridlab run main.cpp
      gridlab queens count 12

help-checkers = Damas inglesas: jugadas, perft, la mejor jugada, archivos de partidas y una partida para jugar
help-checkers--fen = La posición, como B:W18,24,K10:B1-12 (- es la entrada estándar) [por defecto: la inicial]
help-checkers--after = Hace primero estas jugadas, como "11-15 24-20"
help-checkers---notes =
    Ejemplos:
      gridlab checkers play
      gridlab checkers moves --explain
      gridlab checkers best --fen W:W19,27,31:B5,12,17
      gridlab checkers replay partidas.pdn
      gridlab checkers perft 12

help-checkers-best = Busca la mejor jugada
help-checkers-best--time = Busca durante este tiempo [por defecto: 1]
help-checkers-best--depth = Busca hasta esta profundidad en medias jugadas, tarde lo que tarde
help-checkers-best---notes =
    Con cinco piezas o menos, el resultado es exacto. El primer final de cinco requiere
    medio minuto y 200 MB de caché, salvo que --depth o un --time corto pidan una búsqueda.

    Ejemplos:
      gridlab checkers best --after "11-15 24-20" --time 2
      gridlab checkers best --fen W:W19,27,31:B5,12,17 --depth 15
      gridlab checkers best --fen B:W29,30:B2,15

help-checkers-moves = Enumera las jugadas legales, y muestra cómo las encuentra el tablero con relleno
help-checkers-moves--explain = Compara tres numeraciones del tablero, y muestra los desplazamientos que dan las jugadas
help-checkers-moves---notes =
    En el tablero, b y w son las fichas negras y blancas, y B y W son sus damas.

    Ejemplos:
      gridlab checkers moves --explain
      gridlab checkers moves --fen B:W14,15,22,23:BK10 --svg circulo.svg

help-checkers-perft = Cuenta las líneas de juego hasta una profundidad
help-checkers-perft--depth = El largo de las líneas, en medias jugadas: jugadas de cualquiera de los bandos
help-checkers-perft--divide = Da la cuenta de cada primera jugada
help-checkers-perft--no-hash = No usa tabla hash
help-checkers-perft--hash-size = La memoria máxima para la tabla hash, en MiB
help-checkers-perft---notes =
    Ejemplos:
      gridlab checkers perft 12 --no-hash --threads 1
      gridlab checkers perft 6 --divide --fen B:W14,15,22,23,30:BK10

help-checkers-play = Juega contra gridlab
help-checkers-play--level = Qué tan bien juega gridlab
help-checkers-play--side = Tu color [por defecto: el bando que juega, que al inicio son las negras]
help-checkers-play--resume = Continúa la partida de un archivo PDN
help-checkers-play--save = Guarda la partida como PDN después de cada jugada
help-checkers-play--time = Cuánto piensa el nivel expert una jugada, y gridlab una pista
help-checkers-play--seed = Hace que los niveles inferiores a expert repitan la misma partida
help-checkers-play---notes =
    Durante la partida, escribe una jugada como 11-15, o hint, undo, save ARCHIVO, help o quit.

    Ejemplos:
      gridlab checkers play --level beginner
      gridlab checkers play --level expert --side white --save partida.pdn
      gridlab checkers play --resume partida.pdn

help-checkers-replay = Verifica las partidas de un archivo PDN, muestra una posición o escribe una copia limpia
help-checkers-replay--file = Un archivo PDN (- es la entrada estándar)
help-checkers-replay--game = Solo esta partida, contando desde 1
help-checkers-replay--ply = Muestra la posición tras esta cantidad de medias jugadas, 0 para el inicio [por defecto: el final de la partida]
help-checkers-replay--pdn = Escribe las partidas legales en ARCHIVO como PDN 3.0 limpio; con - las imprime en lugar del informe
help-checkers-replay---notes =
    El código de salida es 1 si una partida es ilegal, y 2 si una no se puede leer o es de otro tipo de damas.

    Ejemplos:
      gridlab checkers replay partidas.pdn
      gridlab checkers replay partidas.pdn --game 3 --ply 20 --svg posicion.svg
      gridlab checkers replay partidas.pdn --pdn limpio.pdn

help-completions = Imprime el script con el que una terminal autocompleta los comandos de gridlab
help-completions--shell = El intérprete de comandos
help-completions---notes =
    Ejemplos:
      gridlab completions bash >> ~/.bashrc
      gridlab completions fish > ~/.config/fish/completions/gridlab.fish

help-control = Encuentra las casillas que controlan unas piezas de ajedrez, en cualquier tablero
help-control--pieces =
    Piezas como "0 0 Rook" o "c2 black Knight"; se suman a las de --file o --fen

    Una pieza es King (rey), Queen (reina), Rook (torre), Bishop (alfil), Knight (caballo), Pawn (peón) o Blocker (obstáculo). Es blanca si no se indica otra cosa, pero un peón debe indicar su color. Las casillas se cuentan desde 0 0, o a1, abajo a la izquierda.
help-control--file = Lee el tablero de una lista de piezas, un CSV, un JSON, un diagrama o un FEN (- es la entrada estándar)
help-control--fen = Lee el tablero de un FEN de cualquier tamaño (- es la entrada estándar)
help-control--size = El tablero para una lista de piezas, de hasta 4096x4096 [por defecto: 11x11]
help-control--side = De quién cuentan los ataques; todas las piezas detienen los rayos
help-control--defended = Cuenta también las casillas ocupadas que se alcanzan, como hacen las bibliotecas de ajedrez
help-control--x-ray = Deja que las líneas de cada bando atraviesen al rey contrario, para saber adónde no puede ir
help-control--heat = Muestra cuántas piezas atacan cada casilla
help-control--attackers = Muestra qué piezas atacan CASILLA, escrita como c2 o "2 1"
help-control--batch = Lee un tablero por línea, como lista de piezas o FEN, e imprime una cuenta por línea
help-control---notes =
    Ejemplos:
      gridlab control "2 5 Bishop" "2 8 Rook"
      gridlab control --size 8x8 "e4 white Pawn" "d5 black Queen" "d2 Blocker" --heat
      gridlab control --fen "4k3/8/8/8/8/8/4P3/R3K3" --side white --defended
      gridlab control --fen "4k3/8/8/8/8/8/8/K3R3" --side white --defended --x-ray
      gridlab control --file piezas.csv --attackers c3 --svg c3.svg
      gridlab control --batch tableros.txt

help-course = Ordena ejercicios, con sus fechas, y los empaqueta para un solo enlace
help-course---notes =
    Ejemplos:
      gridlab course new ciclos
      gridlab course check ciclos
      gridlab course pack ciclos --out course.zip

help-course-check = Verifica un curso: su course.toml, su students.csv y cada uno de sus ejercicios propios
help-course-check--dir = La carpeta o el zip del curso
help-course-check--seed = La semilla de los casos aleatorios
help-course-check---notes =
    Ejemplos:
      gridlab course check ciclos

help-course-new = Comienza un curso: escribe un course.toml para que lo edites
help-course-new--dir = La carpeta del curso. Nunca se sobrescribe un archivo
help-course-new---notes =
    Ejemplos:
      gridlab course new ciclos

help-course-pack = Escribe la copia de un curso para estudiantes: sin soluciones ni nada oculto
help-course-pack--dir = La carpeta del curso, o tu propio zip del curso
help-course-pack--out = El zip que se escribe. Si se llama course.zip, el sitio lo abre automáticamente
help-course-pack--teacher = Escribe en cambio tu propia copia, con todos los archivos, para las páginas de docentes del sitio
help-course-pack--seed = La semilla de los casos generados, y de los laberintos en los que tu solución es la referencia
help-course-pack---notes =
    Ejemplos:
      gridlab course pack ciclos --out course.zip
      gridlab course pack ciclos --out ciclos-docente.zip --teacher

help-doctor = Dice qué lenguajes y cuánto aislamiento tiene esta máquina, y cómo conseguir el resto
help-doctor---notes =
    Ejemplos:
      gridlab doctor
      gridlab doctor --json

help-exercise = Crea y verifica un ejercicio propio, y lo empaqueta para estudiantes o para Gradescope
help-exercise---notes =
    Ejemplos:
      gridlab exercise new escalera
      gridlab exercise least escalera
      gridlab exercise copy robot-maze semana5
      gridlab exercise check semana5
      gridlab exercise pack semana5 --out semana5.zip
      gridlab exercise gradescope semana5 --out autograder.zip

help-exercise-autograde = Califica la entrega de la carpeta de Gradescope, como lo hace el script de un calificador automático
help-exercise-autograde--root = La carpeta que contiene source/, submission/ y results/
help-exercise-autograde--seed = La semilla de los mundos grandes y de los laberintos
help-exercise-autograde---notes =
    Ejemplos:
      gridlab exercise autograde /autograder --seed 1

help-exercise-check = Verifica un ejercicio: que sus claves y casos sean válidos, que sus soluciones pasen y que sus programas iniciales fallen
help-exercise-check--dir = La carpeta del ejercicio
help-exercise-check--seed = La semilla de los casos aleatorios
help-exercise-check--quick = No busca variantes incorrectas de la solución que los casos no detecten
help-exercise-check---notes =
    Ejemplos:
      gridlab exercise check semana5
      gridlab exercise check semana5 --seed 7

help-exercise-copy = Copia un ejercicio a una carpeta, para que lo hagas tuyo
help-exercise-copy--name = El nombre del ejercicio, como lo muestra `gridlab list`, o su carpeta
help-exercise-copy--dir = La carpeta que se crea, cuyo nombre será el del ejercicio. Nunca se sobrescribe un archivo
help-exercise-copy---notes =
    Ejemplos:
      gridlab exercise copy robot-maze semana5
      gridlab exercise copy queens mis-reinas

help-exercise-gradescope = Escribe un calificador automático completo para Gradescope
help-exercise-gradescope--exercise = El nombre o la carpeta del ejercicio
help-exercise-gradescope--out = El zip que se escribe
help-exercise-gradescope--binary = El gridlab que va adentro, compilado para Linux [por defecto: este]
help-exercise-gradescope--lang = Los lenguajes cuyas herramientas se instalan: c, cpp, python, java o rust [por defecto: todos]
help-exercise-gradescope--seed = La semilla de los mundos grandes y de los laberintos [por defecto: al azar]
help-exercise-gradescope---notes =
    Ejemplos:
      gridlab exercise gradescope robot-pyramid --out autograder.zip
      gridlab exercise gradescope robot-maze --out autograder.zip --lang cpp --binary gridlab-linux

help-exercise-inputs = Agrega entradas parecidas a las que tiene un ejercicio. Tu solución da sus salidas esperadas
help-exercise-inputs--dir = La carpeta del ejercicio
help-exercise-inputs--count = Cuántas agregar
help-exercise-inputs--visible = Deja que los estudiantes las vean [por defecto: están ocultas]
help-exercise-inputs--seed = La semilla con la que se crean
help-exercise-inputs---notes =
    Ejemplos:
      gridlab exercise inputs sumas --count 10

help-exercise-least = Demuestra el mínimo de movimientos para cada tamaño de una figura, y lo guarda con el ejercicio
help-exercise-least--exercise = El nombre o la carpeta del ejercicio
help-exercise-least--budget = Cuántos millones de pasos puede dar la búsqueda
help-exercise-least---notes =
    Ejemplos:
      gridlab exercise least escalera
      gridlab exercise least robot-pyramid

help-exercise-new = Comienza un ejercicio con una plantilla: una figura para el robot, que es una escalera salvo que describas otra; entrada y salida; una función; o una copia
help-exercise-new--dir = La carpeta que se crea, cuyo nombre será el del ejercicio. Nunca se sobrescribe un archivo
help-exercise-new--plain = Comienza un ejercicio de leer e imprimir
help-exercise-new--function = Comienza uno en el que los estudiantes escriben una función, como "total(numeros: list[int]) -> int". gridlab escribe los lanzadores [por defecto: un ejemplo]
help-exercise-new--copy = Empieza con una copia de este ejercicio: un nombre, una carpeta o un zip
help-exercise-new--title = El título del ejercicio [por defecto: el de la plantilla]
help-exercise-new--lang = El lenguaje de tu solución, que da las salidas esperadas: c, cpp, python, java o rust [por defecto: python para una función, y sin solución en los demás casos]
help-exercise-new--parameters = Uno o dos nombres
help-exercise-new--width = Las columnas, en función de los parámetros
help-exercise-new--height = Las filas, en función de los parámetros
help-exercise-new--room = Si hay un cuarto en x, y, contando desde 0 abajo a la izquierda
help-exercise-new--start = Si el robot puede empezar en ese cuarto [por defecto: en todos]
help-exercise-new--answer = Lo que el robot debe averiguar, en función de los parámetros y de `rooms` [por defecto: rooms]
help-exercise-new--largest = El mayor valor de un parámetro [por defecto: sin límite]
help-exercise-new--up-to = Los tamaños desde 1 hasta este cuentan para el costo
help-exercise-new---notes =
    Ejemplos:
      gridlab exercise new escalera
      gridlab exercise new sumas --plain --lang python
      gridlab exercise new total --function "total(numeros: list[int]) -> int"
      gridlab exercise new ele --width 2*n --height 2*n --room "x < n or y < n"

help-exercise-pack = Escribe la copia para estudiantes: sin soluciones ni nada oculto, pero con la misma referencia
help-exercise-pack--exercise = El nombre o la carpeta del ejercicio
help-exercise-pack--out = El zip que se escribe
help-exercise-pack--seed = La semilla de los casos generados, y de los laberintos en los que tu solución es la referencia
help-exercise-pack---notes =
    Ejemplos:
      gridlab exercise pack semana5 --out semana5.zip
      gridlab run main.py --exercise semana5.zip

help-exercise-quiz = Escribe el cuestionario de un ejercicio como XML de Moodle
help-exercise-quiz--exercise = El nombre o la carpeta del ejercicio
help-exercise-quiz--lang = El lenguaje de sus programas. Sin esto, cada pregunta ofrece todas las versiones
help-exercise-quiz--out = El archivo que se escribe
help-exercise-quiz---notes =
    Ejemplos:
      gridlab exercise quiz robot-square --out cuestionario.xml

help-explain = Explica un tipo de error que menciona un informe, o los enumera todos
help-explain--rule = El id de la regla, tal como aparece en el informe
help-explain---notes =
    Ejemplos:
      gridlab explain
      gridlab explain assignment-in-condition

help-grade = Califica una clase: de una descarga de Moodle o Canvas a calificaciones, informes y un resumen
help-grade--submissions = El zip de la plataforma del curso; una carpeta con un archivo o una carpeta por estudiante; o la dirección de una tarea de Moodle, con tu token en MOODLE_TOKEN
help-grade--exercise = Los nombres o las carpetas de los ejercicios
help-grade--course = La carpeta de un curso, o tu propio zip del curso, que da los ejercicios y las fechas
help-grade--part = El título de la parte del curso que se califica [por defecto: todas sus partes]
help-grade--quick = Termina en cuanto se escriben las calificaciones, sin buscar el error de cada programa
help-grade--out = La carpeta en la que se escribe. Si repites el comando, continúa desde lo ya terminado, con las opciones que tenía
help-grade--worksheet = La hoja de calificaciones de Moodle o el libro de calificaciones de Canvas, que se completa como CARPETA/worksheet.csv
help-grade--no-worksheet = Olvida la hoja de calificaciones de la última vez, con sus --column y --max-grade
help-grade--column = Indica el título de una columna de la hoja: id, name, group, grade, maximum, feedback, status o date. Sin título, lo olvida
help-grade--max-grade = Escala las calificaciones de la hoja a N [por defecto: auto, su propio máximo]
help-grade--late-penalty = Descuenta este porcentaje del puntaje por cada día empezado después del plazo, según la hoja de Moodle. Con 0 no descuenta nada
help-grade--partial = Da a un grupo de casos que falla una parte de sus puntos, según los casos que pasa
help-grade--no-partial = Hace que cada grupo vuelva a ser todo o nada
help-grade--seed = La semilla de los mundos grandes y de los laberintos [por defecto: la última de CARPETA, o una al azar]
help-grade--no-sandbox = Califica sin aislamiento: cada programa puede hacer todo lo que tú puedes
help-grade---notes =
    Ejemplos:
      gridlab grade entregas.zip --exercise robot-pyramid --out notas
      gridlab grade entregas.zip --exercise robot-square robot-rectangle --out notas --worksheet Calificaciones.csv
      gridlab grade 'https://moodle.example.edu/mod/assign/view.php?id=7' --exercise robot-square --out notas
      gridlab grade entregas.zip --course ciclos --part 'Contando cuadritos' --out notas --worksheet Calificaciones.csv
      gridlab grade canvas.zip --exercise robot-maze --out notas --worksheet libro.csv --column 'grade=Lab 3'

help-hint = Da la siguiente pista de un ejercicio
help-hint--exercise = El nombre o la carpeta del ejercicio, o tu programa [por defecto: el del programa de esta carpeta]
help-hint--number = Da la pista N, y sigue desde ahí la próxima vez
help-hint--all = Da todas las pistas
help-hint---notes =
    Ejemplos:
      gridlab hint queens
      gridlab hint queens --number 1
      gridlab hint main.py

help-list = Enumera los ejercicios
help-list---notes =
    Ejemplos:
      gridlab list
      gridlab list --json

help-magic = Construye un cuadrado mágico, o verifica uno
help-magic--order = El número de filas, de 1 a 2000
help-magic--check = Dice si la cuadrícula de ARCHIVO es mágica y, si no, qué está mal (- es la entrada estándar)
help-magic---notes =
    Ejemplos:
      gridlab magic 5
      gridlab magic 6 --svg seis.svg
      gridlab magic --check cuadrado.csv

help-new = Comienza un ejercicio: escribe su enunciado y un programa inicial
help-new--exercise = El nombre del ejercicio, como lo muestra `gridlab list`, o la carpeta o el zip de tu docente
help-new--lang = c, cpp, python, java o rust
help-new--dir = Dónde escribir. Nunca se sobrescribe un archivo [por defecto: una carpeta con el nombre del ejercicio]
help-new---notes =
    Ejemplos:
      gridlab new robot-square --lang python
      gridlab new queens --lang cpp --dir semana3

help-queens = Coloca n reinas sin que ninguna ataque a otra: encuentra, enumera, verifica y cuenta las formas
help-queens---notes =
    Ejemplos:
      gridlab queens find 8
      gridlab queens compare 8
      gridlab queens count 16

help-queens-check = Verifica una solución, y muestra dos reinas que se atacan
help-queens-check--file = La fila de la reina de cada columna, desde 0; o un tablero de Q, . y #; - es la entrada estándar
help-queens-check---notes =
    Ejemplos:
      echo 1 3 0 2 | gridlab queens check -
      gridlab queens check mia.txt --svg mia.svg

help-queens-compare = Muestra cómo la representación determina el tamaño de la búsqueda
help-queens-compare--n = El número de reinas, hasta 20
help-queens-compare--limit = Corta una búsqueda después de K candidatos
help-queens-compare---notes =
    Ejemplos:
      gridlab queens compare 8
      gridlab queens compare 8 --limit 1000000000

help-queens-count = Cuenta las soluciones, o las formas de completar una posición
help-queens-count--n = El número de reinas, hasta 32
help-queens-count--board = Cuenta las formas de completar la posición de ARCHIVO: Q es una reina, . está libre y # está bloqueada
help-queens-count--unique = Cuenta como una sola las soluciones que son giros o reflejos unas de otras
help-queens-count--shard = Cuenta solo el fragmento I de K, desde 1; `merge` suma los JSON de los fragmentos
help-queens-count--checkpoint = Guarda el avance en ARCHIVO, y continúa desde ahí si ya existe
help-queens-count--backtrack = Cuenta más despacio y con poca memoria, como se contaron los fragmentos del formato 1
help-queens-count---notes =
    Ejemplos:
      gridlab queens count 16
      gridlab queens count 8 --unique
      gridlab queens count --board posicion.txt
      gridlab queens count 20 --checkpoint veinte.json
      gridlab queens count 18 --shard 1/4 --json > fragmento-1.json

help-queens-find = Encuentra una solución, o completa una posición
help-queens-find--n = El número de reinas, hasta 10 millones
help-queens-find--board = Completa la posición de ARCHIVO: una línea por fila, donde Q es una reina, . está libre y # está bloqueada
help-queens-find--first = Encuentra la primera solución en orden, para un máximo de 37 reinas
help-queens-find--seed = Encuentra una solución variada con búsqueda local; la misma semilla da la misma solución
help-queens-find--time = Se rinde después de este tiempo [por defecto: nunca]
help-queens-find---notes =
    Una solución es la fila de la reina de cada columna, contando desde 0 abajo.

    Ejemplos:
      gridlab queens find 8 --svg ocho.svg
      gridlab queens find 8 --first
      gridlab queens find 1000000 --seed 7
      gridlab queens find --board posicion.txt --time 60

help-queens-list = Imprime todas las soluciones en orden, una por línea
help-queens-list--n = El número de reinas, hasta 37
help-queens-list--unique = Da una sola solución de cada grupo de giros o reflejos
help-queens-list--limit = Se detiene después de K soluciones
help-queens-list---notes =
    Cada línea es la fila de la reina de cada columna, contando desde 0 abajo.

    Ejemplos:
      gridlab queens list 6
      gridlab queens list 8 --unique
      gridlab queens list 20 --limit 3

help-queens-merge = Suma los fragmentos de un conteo
help-queens-merge--files = El JSON de cada fragmento, o su punto de control terminado
help-queens-merge---notes =
    Ejemplos:
      gridlab queens count 12 --shard 1/2 --json > fragmento-1.json
      gridlab queens count 12 --shard 2/2 --json > fragmento-2.json
      gridlab queens merge fragmento-1.json fragmento-2.json

help-quiz = Te hace el cuestionario de un ejercicio, antes de que escribas el programa
help-quiz--exercise = El nombre, la carpeta o el zip del ejercicio
help-quiz--lang = El lenguaje de sus programas. Sin esto, el del último programa que guardaste
help-quiz---notes =
    Escribe cada respuesta y presiona Enter. Escribe quit para salir.

    Ejemplos:
      gridlab quiz robot-square
      gridlab quiz semana5.zip

help-publish = Envía las calificaciones, los comentarios y los informes de una clase a la tarea de Moodle de la que se calificó
help-publish--folder = La carpeta que escribió gridlab grade. Tu token va en MOODLE_TOKEN
help-publish--dry-run = Muestra qué cambiaría, sin enviar nada
help-publish--anyway = Envía las calificaciones de estos estudiantes aunque estén retenidas. Reemplaza lo que se les haya cambiado en Moodle
help-publish---notes =
    Ejemplos:
      gridlab publish notas --dry-run
      gridlab publish notas
      gridlab publish notas --anyway 17,23

help-review = Abre una clase calificada en una página local, para leer, comentar y cambiar calificaciones
help-review--folder = La carpeta que escribió gridlab grade
help-review--section = Muestra solo a los estudiantes de esta sección, y no cambia a los demás
help-review---notes =
    Ejemplos:
      gridlab review notas
      gridlab review notas --section A

help-ricochet =
    Calcula cuánto recorre una bala en una caja antes de salir por la abertura por la que entró

    La caja mide 1 por 1, y la abertura está en el centro del piso. Los bordes de la abertura cuentan como abiertos, y una esquina devuelve la bala por donde vino. Los números se leen con exactitud: 0.1 es un décimo.
help-ricochet--opening = El ancho de la abertura, mayor que 0 y como máximo 1
help-ricochet--angle = El ángulo con el piso, entre 0 (derecha) y 180 (izquierda); o en radianes, como 0.5rad o pi/3
help-ricochet--slope = Una pendiente exacta en lugar de un ángulo; un avance negativo dispara hacia la izquierda
help-ricochet--gun = La posición del arma como fracción de la abertura, de 0 a 1; o left, middle o right
help-ricochet---notes =
    Ejemplos:
      gridlab ricochet --opening 0.2 --angle 50
      gridlab ricochet --opening 1e-15 --angle 0.5rad
      gridlab ricochet --opening 1/10 --slope 3/-2 --gun middle --svg trayecto.svg

help-run = Ejecuta un programa en un ejercicio, y dice si es correcto y qué tan bueno es
help-run--file = El programa: un archivo de C, C++, Python, Java o Rust, o una carpeta con varios
help-run--exercise = El nombre, la carpeta o el zip del ejercicio [por defecto: el comentario `gridlab: NOMBRE` del archivo, o su Mode]
help-run--case = Ejecuta solo este caso, y muestra lo que imprime el programa
help-run--world = Ejecuta solo en el mundo de ARCHIVO: filas de x y espacios, o un dibujo como los que imprime gridlab
help-run--input = Ejecuta solo con la entrada de ARCHIVO (- es la entrada estándar), junto a la respuesta correcta si se conoce
help-run--trace = Recorre un caso línea por línea, con las variables: el caso elegido o, si no, el que se muestra
help-run--seed = La semilla de los mundos grandes, los laberintos y los casos aleatorios
help-run--lang = El lenguaje del programa, si el nombre de su archivo no lo indica: c, cpp, python, java o rust
help-run--html = Escribe además el informe en ARCHIVO, como una página con la animación
help-run--open = Muestra esa página en el navegador
help-run--reveal = Muestra los casos ocultos como los demás: para docentes
help-run--quick = Tras un fallo, no prueba cambios pequeños en el programa ni enumera las variables de un robot
help-run--show = Muestra la ayuda hasta este nivel: case (por defecto), cause o repair. GRIDLAB_SHOW también lo fija
help-run--watch = Evalúa de nuevo cada vez que guardas, hasta que presiones Ctrl-C
help-run---notes =
    Ejemplos:
      gridlab run main.cpp
      gridlab run contar.py --exercise robot-pyramid --open
      gridlab run contar.py --exercise robot-pyramid --case 5x3-c2 --trace

help-serve = Abre una página local, para ver tu programa cada vez que lo guardas y jugar con todos los tableros
help-serve--file = El archivo o la carpeta de un programa, que se evalúa cada vez que guardas
help-serve--exercise = El nombre o la carpeta del ejercicio [por defecto: el comentario `gridlab: NOMBRE` del archivo, o su Mode]
help-serve--seed = La semilla de los mundos grandes y de los laberintos
help-serve--lang = El lenguaje del programa, si el nombre de su archivo no lo indica: c, cpp, python, java o rust
help-serve---notes =
    Ejemplos:
      gridlab serve
      gridlab serve contar.py
      gridlab serve contar.py --exercise robot-pyramid --no-open

help-tictactoe = Resuelve, cuenta o juega tres en línea, y k en línea en tableros de hasta 8x8
help-tictactoe--size = El ancho y el alto del tablero, hasta 8x8 [por defecto: 3x3]
help-tictactoe--k = Cuántas marcas en línea hacen falta para ganar
help-tictactoe--position = Las marcas hasta ahora, desde la fila de arriba, como X.O/.X./... (fija el tamaño; - es la entrada estándar)
help-tictactoe---notes =
    Ejemplos:
      gridlab tictactoe play
      gridlab tictactoe solve --position X.O/.X./... --explain
      gridlab tictactoe solve --size 6x5 --k 4
      gridlab tictactoe census

help-tictactoe-census = Cuenta las posiciones y las partidas, en un tablero de hasta 16 casillas
help-tictactoe-census---notes =
    Ejemplos:
      gridlab tictactoe census
      gridlab tictactoe census --size 4x3

help-tictactoe-play = Juega contra gridlab, que nunca pierde en 3x3
help-tictactoe-play--human = Tu bando; X juega primero
help-tictactoe-play--explain = Muestra además la partida como elegir números que sumen 15, y acepta números como jugadas (solo en 3x3)
help-tictactoe-play--time = Lo máximo que piensa gridlab; si para entonces no tiene una demostración, hace una jugada prometedora
help-tictactoe-play---notes =
    Ejemplos:
      gridlab tictactoe play
      gridlab tictactoe play --as O --explain
      gridlab tictactoe play --size 6x5 --k 4

help-tictactoe-solve = Demuestra quién gana con juego perfecto, y encuentra una mejor jugada
help-tictactoe-solve--all = Da el valor de cada jugada
help-tictactoe-solve--explain = Muestra las amenazas como líneas y como números que suman 15 (solo en 3x3)
help-tictactoe-solve--time = Responde "desconocido" si no hay demostración después de este tiempo
help-tictactoe-solve---notes =
    Ejemplos:
      gridlab tictactoe solve --position X../.../... --all
      gridlab tictactoe solve --position X.O/.X./... --explain
      gridlab tictactoe solve --size 5x5 --k 4
