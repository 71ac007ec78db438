// A maze that shows every piece of a heist to a hunter who stands at its start and looks about.
export const SHOWCASE = `goal = carry
. = beat
, = pause
O = door
D = door violet
K = key violet
Y = gate blue
L = lever blue
Q = gate green
P = plate green
A = gate alarm
: = grille
U = jar
^ = spikes
; = gravel
~ = carpet
@ = gong
c = loot 10
g = loot 80
r = loot 300
B = bolts
& = smoke
N = note "Mind the spikes."
E = exit
V = shrine

+---------------+
|               |
+-----O--YY-D-+ |
|UU N   L   @ Q |
|U  c  g ;;;  | |
|    K   ;;;  : |
|C~~~~~ ^^ .G.: |
|    B  ^^ . ,: |
|     &  P ...| |
|E  V   r     A +------+
+-------------+       T|
              +--------+`;
