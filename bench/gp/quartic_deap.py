"""The problem of quartic.cpp in DEAP. Usage: /usr/bin/python3 quartic_deap.py [SEEDS]"""

import operator
import random
import sys
import time

from deap import algorithms, base, creator, gp, tools

POINTS = [-1 + 2 * i / 19 for i in range(20)]


def divide(a: float, b: float) -> float:
    return a / b if abs(b) >= 1e-6 else 1.0


primitives = gp.PrimitiveSet("quartic", 1)
for function in (operator.add, operator.sub, operator.mul, divide):
    primitives.addPrimitive(function, 2)
primitives.addPrimitive(operator.neg, 1)
creator.create("Error", base.Fitness, weights=(-1.0,))
creator.create("Tree", gp.PrimitiveTree, fitness=creator.Error)


def mean_squared_error(tree: gp.PrimitiveTree) -> tuple[float]:
    formula = gp.compile(tree, primitives)
    errors = [formula(x) - x * (1 + x * (1 + x * (1 + x))) for x in POINTS]
    return (sum(error * error for error in errors) / len(POINTS),)


def least_error(seed: int) -> float:
    random.seed(seed)
    toolbox = base.Toolbox()
    toolbox.register("evaluate", mean_squared_error)
    toolbox.register("select", tools.selTournament, tournsize=3)
    toolbox.register("mate", gp.cxOnePoint)
    toolbox.register("branch", gp.genFull, min_=0, max_=2)
    toolbox.register("mutate", gp.mutUniform, expr=toolbox.branch, pset=primitives)
    for variation in ("mate", "mutate"):
        toolbox.decorate(variation, gp.staticLimit(operator.attrgetter("height"), 17))
    population = [creator.Tree(gp.genHalfAndHalf(primitives, 1, 4)) for _ in range(500)]
    best = tools.HallOfFame(1)
    algorithms.eaSimple(population, toolbox, 0.5, 0.1, 50, halloffame=best, verbose=False)
    return best[0].fitness.values[0]


if __name__ == "__main__":
    seeds = int(sys.argv[1]) if len(sys.argv) > 1 else 20
    start = time.process_time()
    solved = sum(least_error(seed) < 1e-10 for seed in range(1, seeds + 1))
    seconds = (time.process_time() - start) / seeds
    print(f"solved {solved} of {seeds}, in {seconds:.2f} CPU seconds a run")
