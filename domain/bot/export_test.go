package bot

var BestFixedPlanWins = bestFixedPlanWins
