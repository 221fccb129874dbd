pages-topic-ricochet = Rebotes
pages-topic-robot = Robot
pages-topic-tictactoe = Tres en línea
pages-topic-queens = Reinas
pages-topic-checkers = Damas
pages-topic-control = Control
pages-title-front = Un laboratorio de algoritmos sobre tableros y cuadrículas
pages-title-program = Mi programa
pages-title-exercises = Ejercicios
pages-title-lost = No encontrado
pages-skip = Saltar al contenido
pages-topics = Temas
pages-four-rules = Las cuatro reglas
pages-loading = Cargando…
pages-on-disk = Un navegador no puede ejecutar estas páginas desde un disco. Pon su carpeta en un servidor web.
pages-lecture = La lección
pages-board-keys = Las flechas recorren las casillas, y Enter elige una.
pages-server-stopped-html = <strong>El servidor se detuvo.</strong> Ejecuta <code>gridlab serve</code> otra vez, y esta página continuará.
pages-next = Siguiente: { $page }
pages-not-judged-title = No se puede evaluar
pages-next-save = Se intentará de nuevo cuando vuelvas a guardar.
pages-race-title = Compite con la estrategia de referencia
pages-race = Competir
pages-race-own = Tu robot
pages-race-reference = La referencia
pages-every-world = Todos los mundos
pages-every-case = Todos los casos
pages-colour-by = Colorear según
pages-colour-result = Resultado
pages-colour-waste = Movimientos de más
pages-rooms-key = Cada cuarto representa la ejecución que empieza en él: ✓ correcta, ✗ incorrecta. Elige uno para verla.
pages-cases-key = Cada casilla es un caso: ✓ correcto, ✗ incorrecto. Elige uno para verlo.
pages-cases = Casos. Las flechas los recorren.
pages-tile-right = ✓ correcto
pages-waste-key = Cada cuarto muestra cuántos movimientos de más hizo su ejecución. La referencia es la del gráfico: { $yardstick }. Elige uno para verla.
pages-group-right = aciertos: { GROUPED($passed) } de { GROUPED($total) }
pages-tile-wrong = ✗ fallos: { $count }
pages-lost = Esta dirección no lleva a ninguna parte
pages-start-afresh = Empezar esta página de cero
pages-to-front = Ir a la página principal
pages-save-svg-of = Guardar SVG: { $title }
pages-board = tablero
pages-save-svg = Guardar SVG
pages-width = Ancho
pages-height = Alto
pages-this-topic = Este tema
pages-program-eyebrow = Se evalúa cada vez que guardas
pages-judging = Evaluando…
pages-needs-token = Esta página necesita su token
pages-needs-token-html = Abre la dirección que imprimió <code>gridlab serve</code>. Contiene un token, nuevo en cada inicio, que impide que otros vean tu programa.
pages-program-start = Inicia el servidor con el archivo de tu programa, y deja esta página junto a tu editor:
pages-program-shows = La página muestra la tarea, prueba todos los mundos pequeños, reproduce el que falla resaltando la línea de tu código, y te dice cuántos movimientos podrías ahorrar.
pages-task = La tarea: { $title }
pages-hint = Pista { $number } de { $count }
pages-undo = Deshacer
pages-redo = Rehacer
pages-copy-address = Copiar la dirección
pages-shape-largest = Tamaño máximo, si lo hay
pages-not-judged = Sin evaluar
pages-result = { $verdict }, { $score }
pages-result-of = { $file }: { $result }
pages-race-failed = Gana la referencia, porque tu ejecución falla: { $verdict }.
pages-race-tied = Empate, con { count-moves } cada uno.
pages-race-won = Aquí ganas tú, por { count-moves }.
pages-race-lost = Gana la referencia, por { count-moves }.
pages-cases-title = { $count ->
        [one] { $count } caso
       *[other] { GROUPED($count) } casos, de menor a mayor
    }

pages-square-hole = sin cuarto
pages-square-wall = { $direction ->
        [N] pared al norte
        [S] pared al sur
        [E] pared al este
       *[W] pared al oeste
    }
pages-square-mark = { $mark ->
        [focus] elegida
        [good] buena
        [bad] mala
        [reached] alcanzada
       *[other] sombreada
    }
pages-square-white = { $figure ->
        [king] rey blanco
        [queen] reina blanca
        [rook] torre blanca
        [bishop] alfil blanco
        [knight] caballo blanco
        [pawn] peón blanco
       *[man] ficha blanca
    }
pages-square-black = { $figure ->
        [king] rey negro
        [queen] reina negra
        [rook] torre negra
        [bishop] alfil negro
        [knight] caballo negro
        [pawn] peón negro
       *[man] ficha negra
    }
pages-square-figure = { $figure ->
        [cross] X
        [nought] O
        [robot] robot
       *[blocker] obstáculo
    }

pages-no-such-page = esa página no existe
pages-bad-value = el valor de { $name } no puede ser `{ $text }`
pages-give-number = indica un número de { $least } a { $most }
pages-choose-one = elige entre { $options }
pages-in-place = { $place }: { $cause }
pages-in-line = { $file }, línea { $line }: { $cause }
pages-took-too-long = la búsqueda tardó demasiado y se detuvo
pages-took-too-long-help = el comando no tiene límite

script-pages-address = La dirección de esta posición
script-pages-address-copied = Se copió la dirección.
script-pages-open-again = Abre { $name } otra vez para ver sus otras partidas.
script-pages-stale = Este resultado puede estar desactualizado. { $why }
script-pages-world-needs-robot = En el mundo dibujado solo se puede ejecutar un programa del robot que compile.
script-pages-case-hidden = El ejercicio mantiene oculto este caso.
script-pages-judging = Evaluando…
script-pages-not-watching = Sin seguimiento
script-pages-server-stopped = El servidor se detuvo, así que no se evalúa lo que guardas.
script-pages-server-restarted = El servidor se inició de nuevo. Abre la dirección que imprimió.
script-pages-server-refused = El servidor rechazó la solicitud: { $status }.
script-pages-file-gone = El archivo ya no está
script-pages-file-gone-help = Ya no existe el archivo { $name }. Vuelve a ponerlo, o ejecuta gridlab serve con su nuevo nombre.
