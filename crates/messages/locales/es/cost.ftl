cost-too-good = Con { $size } hace { $worst } { $worst ->
        [one] movimiento
       *[other] movimientos
    }, cuando un programa correcto en todos los tamaños necesita { $best }. Está suponiendo algo sobre el tamaño.
cost-unsearched = El mínimo de movimientos de esta figura no está guardado, o está desactualizado, así que la referencia es solo lo mejor que se encontró con una búsqueda rápida. Quien creó el ejercicio puede ejecutar `gridlab exercise least`.
cost-no-least = { $exercise } no tiene un mínimo de movimientos
cost-no-least-help = indica un ejercicio del robot que tenga [shape]
cost-no-sizes = ningún tamaño de { $exercise } cuenta para el costo
cost-no-sizes-help = ponle `sizes` a un grupo
cost-from-size = a partir de { $names } = { $from }
cost-for-odd = si { $name } es impar
cost-for-even = si { $name } es par
