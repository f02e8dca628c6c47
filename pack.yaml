# What the built-in pack declares. A user's pack can have the same file: see docs/packs.md.
written_for: 0.2.0
benchmarks:
  steer:
    title: STEER
    settings:
      "1": Foundations
      "2": Decisions in Single-Agent Environments
      "3": Decisions in Multi-Agent Environments
      "4": Decisions on Behalf of Other Agents
    aliases:
      single_agent: "2"
      multi_agent: "3"
      on_behalf: "4"
    modules:
      "1.1": Arithmetic
      "1.2": Optimization
      "1.3": Probability
      "1.4": Logic
      "1.5": Theory of Mind
      "2.1": Axioms of Utility in Deterministic Environments
      "2.2": Avoidance of Cognitive Biases in Deterministic Environments
      "2.3": Axioms of Utility in Stochastic Environments
      "2.4": Risk Neutral Expected Utility Computations
      "2.5": Avoidance of Cognitive Biases in Stochastic Environments
      "3.1": Normal Form Games
      "3.2": Extensive Form Games
      "3.3": Imperfect Information in Extensive Form Games
      "3.4": Infinitely Repeated Games
      "3.5": Bayesian Games
      "4.1": Axioms of Social Choice
      "4.2": Social Choice
      "4.3": Desirable Properties in Mechanism Design
      "4.4": Mechanism Design
  steer_me:
    title: STEER-ME
    elements: [add_sub, mult_div, compute_expectations]
    settings:
      "1": Foundations
      "2": Consumption Decisions in Non-Strategic Environments
      "3": Production Decisions in Non-Strategic Environments
      "4": Non-Strategic Decisions in Multi-Agent Environments
      "5": Evaluating Equilibria and Externalities
    modules:
      "1.1": Arithmetic
      "1.2": Systems of Equations
      "1.3": Derivatives and Homotheticity
      "2.1": Properties of Utility Functions
      "2.2": Deriving Demand
      "2.3": Comparative Statics of Demand
      "2.4": Labor Supply
      "2.5": Dynamic Consumption Decisions
      "3.1": Properties of Production Functions
      "3.2": Deriving Factor Demand
      "3.3": Comparative Statics with Production
      "3.4": Dynamic Production Decisions
      "4.1": Consumer Goods Market Aggregation
      "4.2": Factor Market Aggregation
      "4.3": Prices in Static Market Equilibrium
      "4.4": Comparative Statics of Equilibrium Prices
      "5.1": Welfare and Decentralization
      "5.2": Welfare Analysis of Market Equilibrium
  advanced:
    title: Advanced
    settings:
      "1": Planning
      "2": Strategy
      "3": Collective Choice and Design
    modules:
      "1.1": Planning
      "2.1": Strategy
      "3.1": Collective Choice
      "3.2": Design
