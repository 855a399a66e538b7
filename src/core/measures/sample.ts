interface Extreme {
  value: number;
  /** The work or document that has it. */
  witness: number;
}

/** Every topic's shares in some works or documents, summed up as they come. */
export class Sample {
  size = 0;
  readonly means: Float64Array;
  readonly most: Extreme[];

  constructor(topicCount: number) {
    this.means = new Float64Array(topicCount);
    this.most = Array.from(this.means, () => ({ value: -Infinity, witness: -1 }));
  }

  add(witness: number, shares: Float64Array): void {
    const { means, most } = this;
    this.size++;
    for (let topic = 0; topic < shares.length; topic++) {
      const value = shares[topic];
      means[topic] += (value - means[topic]) / this.size;
      if (value > most[topic].value) most[topic] = { value, witness };
    }
  }

  meanWithout(topic: number, { value }: Extreme): number {
    return (this.means[topic] * this.size - value) / (this.size - 1);
  }
}
