picture-cropped = { $title }. Solo se muestra la parte que rodea al robot

robot-page-square = Un cuadrado, desde su esquina
robot-page-square-formula = cuartos = h²
robot-page-square-idea = Un lado lo dice todo.
robot-page-rectangle = Un rectángulo, desde su esquina
robot-page-rectangle-formula = cuartos = h × w
robot-page-rectangle-idea = Dos lados lo dicen todo.
robot-page-anywhere = Un rectángulo, desde cualquier lugar
robot-page-anywhere-idea = Mide en cada dirección, de pared a pared.
robot-page-pyramid = Una pirámide
robot-page-pyramid-idea = Las filas tienen 1, 3, 5… cuartos, así que la altura basta para determinar el total.
robot-page-diamond = Un rombo
robot-page-diamond-formula = cuartos = (h² + 1) / 2
robot-page-diamond-idea = Cualquier borde revela la altura, y la altura determina el total.
robot-page-maze = Un laberinto
robot-page-maze-formula = sin fórmula
robot-page-maze-idea = Su tamaño no determina el total, así que hay que explorarlo. Cuenta tus pasos para saber dónde estás.
robot-page-title = Cuenta los cuartos
robot-page-drive = Manejar
robot-page-draw = Dibujar un mundo
robot-page-describe = Describir una figura
robot-page-next = Otro mundo
robot-page-again = Empezar de nuevo
robot-page-your-way = Tu camino
robot-page-seen = Lo que ha visto el robot
robot-page-samples = Lo que determina la respuesta
robot-page-intro = Solo ves lo que ha visto el robot. Muévelo con las flechas lo menos que puedas y adivina el número de cuartos.
robot-page-world = Mundo
robot-page-go = { $way ->
        [north] Ir al norte
        [south] Ir al sur
        [east] Ir al este
       *[west] Ir al oeste
    }
robot-page-rooms = Cuartos
robot-page-guess = Responder
robot-page-reference = La estrategia de referencia: { GROUPED($moves) } { $moves ->
        [one] movimiento
       *[other] movimientos
    }
robot-page-sample-rooms = { $rooms } { $rooms ->
        [one] cuarto
       *[other] cuartos
    }
robot-page-withheld = En tu ejercicio, a ti te toca encontrar la fórmula y la mejor estrategia.
robot-page-sides-html = Aquí h&nbsp;=&nbsp;{ $h } y w&nbsp;=&nbsp;{ $w }.
robot-page-least = Desde el peor inicio, ninguna estrategia hace menos de { GROUPED($least) } { $least ->
        [one] movimiento
       *[other] movimientos
    }.

robot-page-tool = Herramienta
robot-page-tool-room = Cuarto
robot-page-tool-above = Pared arriba
robot-page-tool-right = Pared a la derecha
robot-page-tool-start = Inicio
robot-page-fill = Llenar de cuartos
robot-page-drawn-world = El mundo
robot-page-file = El archivo del mundo
robot-page-open = Abrir archivo
robot-page-draw-intro = Elige una herramienta y luego elige una casilla o arrastra sobre varias. Si lo repites, se deshace.
robot-page-run = Ejecutar mi programa aquí
robot-page-save = Guardar archivo
robot-page-needs-program-html = Usa <code>gridlab serve ARCHIVO</code> para ejecutar un programa aquí.
robot-page-command-html = En una terminal: <code>gridlab run ARCHIVO --world world.txt</code>

robot-page-bad-moves = el robot no puede hacer estos movimientos en este mundo
robot-page-bad-moves-help = indica hasta { $max } letras N, S, E y W, que pasen por puertas
robot-page-visited = El robot ha estado en { GROUPED($rooms) } { $rooms ->
        [one] cuarto
       *[other] cuartos
    }
robot-page-right = Correcto: { $rooms } { $rooms ->
        [one] cuarto
       *[other] cuartos
    }, tras { $taken }.
robot-page-wrong = No son { $guess }: hay { $rooms } { $rooms ->
        [one] cuarto
       *[other] cuartos
    }. Hiciste { $taken }.
robot-page-wall = Hay una pared al { $way }. Puertas: { $doors }.
robot-page-so-far = { $taken } hasta ahora. Puertas: { $doors }.

robot-page-too-large = la página edita hasta { $max } cuartos por lado
robot-page-too-large-help = el comando gridlab run --world admite mundos más grandes
robot-world = Un mundo de { $size } con { $rooms } { $rooms ->
        [one] cuarto
       *[other] cuartos
    }

robot-page-drawn = { GROUPED($rooms) } { $rooms ->
        [one] cuarto
       *[other] cuartos
    }, empezando en { $start }.
robot-page-cut-off = El robot no puede llegar a { $room }. Une ese cuarto a los demás, o quítalo.
robot-page-no-rooms = Este mundo aún no tiene cuartos.

robot-path = { $world }, y el camino del robot de { $start } a { $end }

robot-cut-off = el robot no puede llegar a este cuarto
robot-cut-off-help = únelo a los demás por uno de sus lados, o quítalo
robot-no-rooms = este mundo no tiene cuartos
robot-no-rooms-help = escribe una x por cuarto, y una línea por fila
robot-too-large = un mundo de { $columns }x{ $rows } es demasiado grande
robot-too-large-help = los límites son { $side } casillas por lado y { $area } en total
robot-stray-help = escribe x donde hay un cuarto y un espacio donde no, con una línea por fila
robot-stray-tab = una tabulación no es un cuarto ni un hueco
robot-stray = `{ $stray }` no es un cuarto ni un hueco

robot-second-start = este es un segundo inicio
robot-second-start-help = marca un solo cuarto con S
robot-no-edge-help = agrega una línea como +---+---+
robot-misfit-help = cada cuarto mide tres caracteres de ancho, entre esquinas dibujadas con +
robot-no-edge = a esta fila de cuartos le falta la pared de { $edge ->
        [top] arriba
       *[bottom] abajo
    }
robot-misfit = aquí el dibujo debería tener { $wanted ->
        [corner] una esquina, +
        [end] el final de la línea
        [floor] una pared, ---, o una puerta hecha de espacios
        [side] una pared, |, o un espacio como puerta
       *[room] un cuarto hecho de espacios, S o ###
    }
