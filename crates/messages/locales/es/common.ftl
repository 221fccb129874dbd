list-all = { $others } y { $last }
list-one = { $others } o { $last }

count-moves = { GROUPED($count) } { $count ->
        [one] movimiento
       *[other] movimientos
    }

# Un espacio que no separa: la coma y el punto son el signo decimal en distintos países.
script-thousands = {" "}

locale-name = Español
locale-switch = Idioma de la página
