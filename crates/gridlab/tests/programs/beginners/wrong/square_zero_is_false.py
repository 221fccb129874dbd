# gridlab: tictactoe
b = [c for _ in range(3) for c in input().strip()]
L = [(0,1,2),(3,4,5),(6,7,8),(0,3,6),(1,4,7),(2,5,8),(0,4,8),(2,4,6)]
me = 'X' if b.count('X') == b.count('O') else 'O'
you = 'O' if me == 'X' else 'X'
def find(p):
    for l in L:
        v = [b[i] for i in l]
        if v.count(p) == 2 and '.' in v:
            return l[v.index('.')]
m = find(me) or find(you) or b.index('.')
print("abc"[m % 3] + str(3 - m // 3))
