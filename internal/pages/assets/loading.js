var e=document.getElementById("not-loaded"),t=()=>e?.classList.add("now");addEventListener("error",({target:n})=>(n instanceof HTMLScriptElement||n===window)&&t(),!0);addEventListener("DOMContentLoade\
d",()=>e?.classList.contains("now")||e?.remove());
