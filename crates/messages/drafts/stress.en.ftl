## Stress
