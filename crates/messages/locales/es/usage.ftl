usage-heading = Uso:
usage-commands = Comandos
usage-arguments = Argumentos
usage-options = Opciones
usage-help = Muestra la ayuda
usage-version = Muestra la versión
usage-help-command = Muestra este mensaje o la ayuda de los subcomandos indicados
usage-default = [por defecto: { $value }]
usage-choices = [valores posibles: { $values }]
usage-value = { $name ->
        [ANGLE] ÁNGULO
        [ANSWER] RESPUESTA
        [COMMAND] COMANDO
        [CONDITION] CONDICIÓN
        [DEGREES] GRADOS
        [DEPTH] PROFUNDIDAD
        [DIR] CARPETA
        [EXERCISE] EJERCICIO
        [FILE] ARCHIVO
        [FILES] ARCHIVOS
        [FOLDER] CARPETA
        [HEIGHT] ALTO
        [LANGUAGE] LENGUAJE
        [LEVEL] NIVEL
        [LOCALE] IDIOMA
        [MILLIONS] MILLONES
        [MOVES] JUGADAS
        [NAME] NOMBRE
        [NAMES] NOMBRES
        [NUMBER] NÚMERO
        [OPENING] ABERTURA
        [OPTIONS] OPCIONES
        [OUT] SALIDA
        [PERCENT_A_DAY] PORCENTAJE_POR_DÍA
        [PIECE] PIEZA
        [PORT] PUERTO
        [ROWS] FILAS
        [RULE] REGLA
        [SECONDS] SEGUNDOS
        [SEED] SEMILLA
        [SHARE] FRACCIÓN
        [SIDE] BANDO
        [SQUARE] CASILLA
        [TITLE] TÍTULO
        [WIDTH] ANCHO
       *[other] { $name }
    }

usage-error = error:
usage-unknown-command = no existe el subcomando '{ $name }'
usage-no-command = hace falta un subcomando: { $names }
usage-unknown-argument = no se esperaba el argumento '{ $argument }'
usage-missing = faltan estos argumentos obligatorios: { $arguments }
usage-repeated = el argumento '{ $argument }' no se puede usar más de una vez
usage-conflict = el argumento '{ $argument }' no se puede usar junto con '{ $other }'
usage-no-value = '{ $argument }' necesita un valor, y no se indicó ninguno
usage-bad-value = el valor '{ $value }' no es válido para '{ $argument }': { $why }
usage-extra-value = sobra el valor '{ $value }' en '{ $argument }'
usage-bad-values = '{ $argument }' no tiene los valores que necesita
usage-not-text = un argumento no es texto UTF-8
usage-too-large = el número es demasiado grande
usage-not-whole = indica un número entero, solo con dígitos
usage-not-number = indica un número, como 2 o 0.5
usage-out-of-range = indica un número entero de { $least } a { GROUPED($most) }
usage-similar = sugerencia: ¿quisiste decir '{ $name }'?
usage-try-help = Para más información, prueba con '--help'.
