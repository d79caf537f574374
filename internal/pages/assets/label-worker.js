import{checkLabel as a}from"./fairdeal.js";onmessage=({data:e})=>{try{a(e),postMessage("")}catch(s){postMessage(s.message)}};
