runner-uncaught = no se capturó una excepción
runner-uncaught-with = no se capturó una excepción: { $what }
runner-no-main = ninguna clase tiene `public static void main(String[] args)`
