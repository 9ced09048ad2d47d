#include <bits/stdc++.h>
#define FOR(i,n) for(int i=0;i<(n);i++)
#define y first
#define x second
using namespace std;
typedef pair<int,int> pii;

vector<string> g;
const pii OUT = {-1,-1};
pii D[4] = {{-1,0},{1,0},{0,-1},{0,1}}; // 상하좌우

bool redFirst(pii r, pii b, int d){
    if(d==0) return r.y < b.y;
    if(d==1) return r.y > b.y;
    if(d==2) return r.x < b.x;
    return r.y > b.y;
}

pii gulr(pii me, pii you, int d){
    for(;;){
        pii t = {me.y+D[d].y, me.x+D[d].x};
        if(g[t.y][t.x]=='O') return OUT;
        if(g[t.y][t.x]=='#' || t==you) return me;
        me = t;
    }
}

int main(){
    int n,m; cin>>n>>m;
    g.resize(n);
    pii R,B;
    FOR(i,n){
        cin>>g[i];
        FOR(j,m){
            if(g[i][j]=='R') R={i,j};
            else if(g[i][j]=='B') B={i,j};
        }
    }
    set<pair<pii,pii>> cur;
    cur.insert({R,B});
    FOR(t,10){
        set<pair<pii,pii>> nxt;
        for(auto st : cur) FOR(d,4){
            pii r=st.first, b=st.second;
            if(redFirst(r,b,d)){
                r=gulr(r,b,d);
                b=gulr(b,r,d);
            }else{
                b=gulr(b,r,d);
                r=gulr(r,b,d);
            }
            if(b==OUT) continue;
            if(r==OUT){ cout<<t+1; return 0; }
            nxt.insert({r,b});
        }
        cur=nxt;
    }
    cout<<-1;
}
