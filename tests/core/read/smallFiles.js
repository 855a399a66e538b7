export const SMALL_GIBBS = {
  "m.tassign": "0:0 1:0 0:0 \n\n2:1 2:1 \n",
  "wordmap.txt": '3\n"b 1\na 0\nc 2\n',
  "m.others": "alpha=0.500000\nbeta=0.100000\nntopics=2\nndocs=3\nnwords=3\nliter=9\n",
  "m.theta": "0.875000 0.125000 \n0.500000 0.500000 \n0.166667 0.833333 \n",
  "m.phi": "0.636364 0.333333 0.030303 \n0.043478 0.043478 0.913043 \n",
  "m.twords": 'Topic 0th:\n\ta   0.636364\n\t"b   0.333333\nTopic 1th:\n\tc   0.913043\n\ta   0.043478\n',
};

export const SMALL_JSLDA = 'DocID,Word,Topic0,"a",0\n0,"b,"c",1\n2,"a",0\n';
